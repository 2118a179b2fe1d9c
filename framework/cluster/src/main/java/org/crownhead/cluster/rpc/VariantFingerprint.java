package org.crownhead.cluster.rpc;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.stream.Collectors;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.game.Variant;
import org.crownhead.provenance.Fingerprint;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * What two machines compare to know that an id means the same game and the same evaluation on both.
 *
 * @param variant the id
 * @param rules its {@link Fingerprint}, as text
 * @param weights the hashes of the weights that ship with the variant and its ancestors; empty if there are none
 */
public record VariantFingerprint(String variant, String rules, String weights) {
    public static VariantFingerprint of(Variant<?> variant) {
        String weights = ShippedWeights.resources(variant).stream()
                .map(VariantFingerprint::hash)
                .collect(Collectors.joining("+"));
        return new VariantFingerprint(
                variant.info().id(), Fingerprint.of(variant).toString(), weights);
    }

    private static String hash(URL resource) {
        try (InputStream in = ShippedWeights.open(resource)) {
            return Sha256.of(in);
        } catch (IOException e) {
            throw TextFiles.failure(resource.toString(), e);
        }
    }

    /** Throws, with a message about this worker, if the match's fingerprint differs. */
    public void requireSame(VariantFingerprint expected) {
        requireSameRules(expected.rules, "match");
        if (!weights.equals(expected.weights)) {
            throw new BadInputException("the weights that ship with its " + variant + " differ from the match's");
        }
    }

    /** Throws, with a message about this worker, if the rules of a match or a training differ. */
    public void requireSameRules(String expected, String whose) {
        if (!Fingerprint.parse(rules, variant).matches(Fingerprint.parse(expected, variant))) {
            throw new BadInputException("its rules of " + variant + " differ from the " + whose + "'s");
        }
    }
}
