package org.crownhead.engine.eval;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.crownhead.game.Variant;

/** Makes the evaluation of a {@link WeightsSource}. Players share a network, since it takes longer to make than a game. */
public final class Evaluations {
    /** The name of the evaluation by piece values and mobility. */
    public static final String MATERIAL = "material";

    private record Key(String variant, String source) {}

    private record Made(Variant<?> variant, Object version, Evaluation evaluation) {}

    /**
     * An evaluation refers to its variant, so a map with weak keys would never drop it; kept with the variant's class,
     * it is collected with the plugin.
     */
    private static final ClassValue<Map<Key, SoftReference<Made>>> CACHE = new ClassValue<>() {
        @Override
        protected Map<Key, SoftReference<Made>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private Evaluations() {}

    /** Returns the evaluation that an {@code eval} setting names, among files and the variants of the class path. */
    public static Evaluation named(Optional<String> name, Variant<?> variant) {
        return of(WeightsSource.named(name, variant, Optional.empty()), variant);
    }

    /** Returns the network of a source's weights or, if it has none, the material evaluation. */
    public static Evaluation of(WeightsSource source, Variant<?> variant) {
        Map<Key, SoftReference<Made>> cache = CACHE.get(variant.getClass());
        Key key = new Key(variant.info().id(), source.describe());
        Object version = source.version();
        Made made = Optional.ofNullable(cache.get(key)).map(SoftReference::get).orElse(null);
        if (made == null || !made.variant.equals(variant) || !made.version.equals(version)) {
            Evaluation evaluation = source.weightsFor(variant)
                    .<Evaluation>map(weights -> weights.network(variant, source.describe()))
                    .orElseGet(() -> new MaterialEvaluation(new Features(variant)));
            made = new Made(variant, version, evaluation);
            cache.put(key, new SoftReference<>(made));
        }
        return made.evaluation;
    }
}
