package org.crownhead.engine.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/** Where a player's {@code eval} setting says that its weights come from. */
public sealed interface WeightsSource {
    /** Marks a name as a variant's, even if a file has it too. */
    String VARIANT_PREFIX = "variant:";

    /** Returns the weights as those of the variant to be played, unless it is played by material. */
    Optional<WeightsFile> weightsFor(Variant<?> target);

    /** Names the weights in an error. */
    String describe();

    /** Returns a value that stays equal for as long as the weights do. */
    default Object version() {
        return this;
    }

    /** Returns the source of a variant's weights for a player with this setting, or with none. */
    static WeightsSource named(Optional<String> name, Variant<?> variant, Optional<Variants> catalog) {
        return name.map(text -> named(text, catalog))
                .orElseGet(() -> new Default(variant.info().id()));
    }

    /**
     * Reads a name as {@link Evaluations#MATERIAL}, as a file that exists, or as a variant, in that order.
     *
     * @param catalog the variants that it may name; by default those of the class path
     */
    static WeightsSource named(String name, Optional<Variants> catalog) {
        if (name.equals(Evaluations.MATERIAL)) {
            return new Material();
        }
        if (name.startsWith(VARIANT_PREFIX)) {
            return new Shipped(catalog.orElseGet(Variants::load).get(name.substring(VARIANT_PREFIX.length())));
        }
        Path path = Path.of(name);
        // A plugin's folder often has its variant's name.
        return Files.exists(path) && !Files.isDirectory(path)
                ? new Stored(path)
                : catalog.orElseGet(Variants::load)
                        .find(name)
                        .<WeightsSource>map(Shipped::new)
                        .orElseGet(() -> new Stored(path));
    }

    /** No weights. */
    record Material() implements WeightsSource {
        @Override
        public Optional<WeightsFile> weightsFor(Variant<?> target) {
            return Optional.empty();
        }

        @Override
        public String describe() {
            return Evaluations.MATERIAL;
        }
    }

    /** The {@link ShippedWeights} of the variant that is played, if it has any. */
    record Default(String id) implements WeightsSource {
        @Override
        public Optional<WeightsFile> weightsFor(Variant<?> target) {
            return ShippedWeights.of(target);
        }

        @Override
        public String describe() {
            return "the weights that came with " + id;
        }
    }

    /** The {@link ShippedWeights} of a named variant, carried over as inherited ones are. */
    record Shipped(Variant<?> origin) implements WeightsSource {
        @Override
        public Optional<WeightsFile> weightsFor(Variant<?> target) {
            String id = origin.info().id();
            WeightsFile weights = ShippedWeights.of(origin)
                    .orElseThrow(() -> new BadInputException("eval=" + id + ": " + id + " has no weights"));
            return Optional.of(WeightTransfer.onRequest(weights, origin, target, "eval=" + id));
        }

        @Override
        public String describe() {
            return "the weights of " + origin.info().id();
        }
    }

    /** A weights file. */
    record Stored(Path path) implements WeightsSource {
        @Override
        public Optional<WeightsFile> weightsFor(Variant<?> target) {
            return Optional.of(WeightsFile.read(path));
        }

        @Override
        public String describe() {
            return path.toString();
        }

        @Override
        public Object version() {
            try {
                BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
                return Arrays.asList(file.fileKey(), file.size(), file.lastModifiedTime());
            } catch (IOException e) {
                throw TextFiles.failure(path, e);
            }
        }
    }
}
