package org.crownhead.cli.train;

import java.nio.file.Path;
import java.util.Optional;
import org.crownhead.catalog.Variants;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.engine.eval.WeightTransfer;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;

/** Finds the weights that {@code train --from} names: none, a variant's own, or those of a file in a folder. */
record WeightsOrigin(Variants variants, Path folder) {
    Optional<WeightsFile> weightsFor(String source, Variant<?> variant) {
        return source.equals(Evaluations.MATERIAL) ? Optional.empty() : Optional.of(adapted(named(source), variant));
    }

    /** Carries another game's weights over, if that game is known: even with as many pieces, their order may differ. */
    private WeightsFile adapted(WeightsFile file, Variant<?> variant) {
        return variants.find(file.variant())
                .filter(file::isFor)
                // Weights of an unlike board are still a start, if their number fits.
                .filter(origin -> WeightTransfer.haveLikeBoards(origin, variant) || !file.hasInputsOf(variant))
                .map(origin -> WeightTransfer.onRequest(file, origin, variant, "--from"))
                .orElse(file);
    }

    private WeightsFile named(String source) {
        return variants.find(source)
                .map(relative -> ShippedWeights.of(relative)
                        .orElseThrow(() -> new BadInputException("--from: " + source + " has no weights")))
                .orElseGet(() -> WeightsFile.read(folder.resolve(source)));
    }
}
