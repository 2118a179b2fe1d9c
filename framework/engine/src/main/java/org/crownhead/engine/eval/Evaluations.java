package org.crownhead.engine.eval;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.crownhead.game.Variant;

/** Finds the evaluation that a player's {@code eval} setting names. */
public final class Evaluations {
    /** The name of the evaluation by piece values and mobility. */
    public static final String MATERIAL = "material";

    /**
     * The networks of shipped weights, by id. A network refers to its variant, so a map with weak keys would never drop
     * it; kept with the variant's class, it is collected with the plugin.
     */
    private static final ClassValue<Map<String, Network>> SHIPPED = new ClassValue<>() {
        @Override
        protected Map<String, Network> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private Evaluations() {}

    /** Returns {@link #MATERIAL} or a weights file; by default the variant's {@link ShippedWeights}, if it has any. */
    public static Evaluation named(Optional<String> name, Variant<?> variant) {
        if (name.isEmpty()) {
            return shipped(variant).orElseGet(() -> new MaterialEvaluation(new Features(variant)));
        }
        return name.get().equals(MATERIAL)
                ? new MaterialEvaluation(new Features(variant))
                : WeightsFile.read(Path.of(name.get())).network(variant, name.get());
    }

    private static Optional<Evaluation> shipped(Variant<?> variant) {
        return Optional.ofNullable(SHIPPED.get(variant.getClass())
                .compute(
                        variant.info().id(),
                        (id, known) -> known != null && known.features.variant().equals(variant)
                                ? known
                                : ShippedWeights.of(variant)
                                        .map(file -> file.network(variant, "the weights that came with " + id))
                                        .orElse(null)));
    }
}
