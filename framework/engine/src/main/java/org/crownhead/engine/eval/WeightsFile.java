package org.crownhead.engine.eval;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.crownhead.game.Variant;
import org.crownhead.provenance.Fingerprint;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;

/**
 * A variant's weights, and what is stored with them.
 *
 * @param variant the variant's id
 * @param weights the network
 * @param positions how many of that variant's positions it has learned from, over all runs
 * @param rules the rules that it was learned under, if they are recorded
 * @param searchSettings the search's numbers that were tuned for these weights, by name
 */
public record WeightsFile(
        String variant,
        Weights weights,
        long positions,
        Optional<Fingerprint> rules,
        Map<String, Integer> searchSettings) {
    /** Creates weights that play under any rules of their variant, with the search's default numbers. */
    public WeightsFile(String variant, Weights weights, long positions) {
        this(variant, weights, positions, Optional.empty(), Map.of());
    }

    /**
     * Reads the bytes of a file, refusing one that is damaged or of a later format.
     *
     * @param source names the weights in an error
     */
    public static WeightsFile read(InputStream in, String source) throws IOException {
        return WeightsFormat.read(in, source);
    }

    /** Reads a file, refusing one that is damaged or of a later format. */
    public static WeightsFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    /** Returns the network for a variant, or throws as {@link #requireFits} does. */
    public Network network(Variant<?> target, String source) {
        return new Network(requireFits(target, source), weights, searchSettings);
    }

    /** Returns the same weights, to be played under any rules of their variant. */
    public WeightsFile withoutRules() {
        return new WeightsFile(variant, weights, positions, Optional.empty(), searchSettings);
    }

    public WeightsFile withSearchSettings(Map<String, Integer> settings) {
        return new WeightsFile(variant, weights, positions, rules, settings);
    }

    /**
     * Refuses weights that were trained for another variant or under other rules, and returns the index of their inputs.
     *
     * @param source names the weights in an error
     */
    public PairFeatureIndex requireFits(Variant<?> target, String source) {
        String wanted = target.info().id();
        if (!variant.equals(wanted)) {
            throw new BadInputException(
                    source + ": these weights are for " + Printable.excerpt(variant) + ", not " + wanted);
        }
        PairFeatureIndex pairs = new PairFeatureIndex(new Features(target));
        if (!weights.fits(pairs)) {
            throw new BadInputException(source + ": the rules changed: these weights were learned when " + wanted
                    + " had another board or other pieces; train again, with a new --out");
        }
        if (!isFor(target)) {
            throw new BadInputException(source + ": the rules changed since these weights were learned for " + wanted
                    + "; put the old rules back, or adapt the weights: train " + wanted
                    + " with --from this file and a new --out");
        }
        return pairs;
    }

    /** Returns whether the network has as many inputs of each sort as a variant needs. */
    public boolean hasInputsOf(Variant<?> target) {
        return weights.fits(new PairFeatureIndex(new Features(target)));
    }

    /** Returns whether they were learned for this variant and, as far as they record it, under its present rules. */
    public boolean isFor(Variant<?> target) {
        return variant.equals(target.info().id())
                && (rules.isEmpty() || rules.get().matches(Fingerprint.of(target)));
    }

    /** Creates or replaces a file, atomically. */
    public void write(Path file) {
        TextFiles.replace(file, toBytes());
    }

    public byte[] toBytes() {
        return WeightsFormat.write(this);
    }
}
