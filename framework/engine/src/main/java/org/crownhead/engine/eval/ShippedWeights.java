package org.crownhead.engine.eval;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.crownhead.game.Variant;
import org.crownhead.text.TextFiles;

/**
 * Finds the weights that a variant plays with by default: its resource {@code crownhead/weights/ID.weights}, or else
 * that of its nearest {@linkplain Variant#parent ancestor} whose weights can be carried over.
 */
public final class ShippedWeights {
    /** Bounds a line of parents that a faulty plugin has made circular. */
    private static final int MAX_ANCESTORS = 200;

    private record Inherited(Variant<?> ancestor, WeightsFile file) {}

    private ShippedWeights() {}

    /** Returns a variant's own or inherited weights. Inherited ones count as trained on no position. */
    public static Optional<WeightsFile> of(Variant<?> variant) {
        return own(variant)
                .or(() -> inherited(variant).map(found -> WeightTransfer.carry(found.file, found.ancestor, variant)));
    }

    /** Returns whether a variant surely has no weights. It is quick for one that has its own, as they are not read. */
    public static boolean areMissing(Variant<?> variant) {
        return resource(variant).isEmpty() && inherited(variant).isEmpty();
    }

    /** Says in a sentence what the AI knows of a variant by default. */
    public static String describe(Variant<?> variant) {
        if (own(variant).isPresent()) {
            return "The AI has trained weights for it.";
        }
        return inherited(variant)
                .map(found -> "The AI plays it with the weights of "
                        + found.ancestor.info().id() + ".")
                .orElse(describeMissing("it"));
    }

    /** Says in a sentence how the AI plays the named games, which have no weights. */
    public static String describeMissing(String games) {
        return "The AI has no trained weights for " + games + ", and judges by piece values and mobility.";
    }

    /** Returns every resource on which the result of {@link #of} may depend. */
    public static List<URL> resources(Variant<?> variant) {
        return lineage(variant).flatMap(each -> resource(each).stream()).toList();
    }

    /** Opens a resource. A cached connection would keep a plugin's jar open, and read it after it was replaced. */
    public static InputStream open(URL resource) throws IOException {
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    private static Optional<Inherited> inherited(Variant<?> variant) {
        return lineage(variant)
                .skip(1)
                .filter(ancestor -> WeightTransfer.suits(ancestor, variant))
                .flatMap(ancestor -> own(ancestor).map(file -> new Inherited(ancestor, file)).stream())
                .filter(found -> WeightTransfer.fits(found.file, variant))
                .findFirst();
    }

    private static Stream<Variant<?>> lineage(Variant<?> variant) {
        return Stream.iterate(
                        Optional.<Variant<?>>of(variant), Optional::isPresent, each -> each.flatMap(Variant::parent))
                .limit(MAX_ANCESTORS)
                .flatMap(Optional::stream);
    }

    /**
     * A plugin may have the id of a built-in game. So weights from the class path count only under the rules that they
     * were learned for, while a plugin's own always count, and are refused on use if they are stale.
     */
    private static Optional<WeightsFile> own(Variant<?> variant) {
        return resource(variant).flatMap(resource -> {
            try (InputStream in = open(resource)) {
                boolean isOnClassPath = ShippedWeights.class
                        .getClassLoader()
                        .resources(name(variant))
                        .anyMatch(shared -> shared.toString().equals(resource.toString()));
                return Optional.of(WeightsFile.read(in, name(variant)))
                        .filter(file -> !isOnClassPath || file.isFor(variant));
            } catch (IOException e) {
                throw TextFiles.failure(name(variant), e);
            }
        });
    }

    /** A class loader lists its own resources after its parent's. */
    private static Optional<URL> resource(Variant<?> variant) {
        return variant.getClass().getClassLoader().resources(name(variant)).reduce((earlier, later) -> later);
    }

    private static String name(Variant<?> variant) {
        return "crownhead/weights/" + variant.info().id() + ".weights";
    }
}
