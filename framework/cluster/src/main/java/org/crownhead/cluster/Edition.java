package org.crownhead.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.MoveList;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * What must be the same on two machines for them to mean the same game by one id.
 *
 * @param variant the id
 * @param rules a sum of the rules in words, and of what they allow and decide in some games played by a fixed lot
 * @param weights a sum of the weights that ship with the variant, or empty if none do
 */
record Edition(String variant, String rules, String weights) {
    private static final int PLIES = 5_000;
    private static final int LONGEST_GAME = 500;

    static Edition of(Variant<?> variant) {
        return new Edition(variant.info().id(), rules(variant), weights(variant));
    }

    /** Refuses, in a worker's words, a match's edition that differs from this one. */
    void requireSame(Edition wanted) {
        if (!rules.equals(wanted.rules)) {
            throw new BadInputException("its rules of " + variant + " differ from the match's");
        }
        if (!weights.equals(wanted.weights)) {
            throw new BadInputException("the weights that ship with its " + variant + " differ from the match's");
        }
    }

    private static String rules(Variant<?> variant) {
        Digest digest = new Digest();
        variant.info().rules().forEach(digest::add);
        // Random's numbers are fixed by its specification, and so are the same on every JDK.
        Random lot = new Random(1);
        int plies = 0;
        while (plies < PLIES) {
            plies += 1 + addGame(Position.start(variant, lot), lot, digest);
        }
        return digest.finish();
    }

    private static int addGame(Position<?> position, Random lot, Digest digest) {
        digest.add(position.text());
        MoveList moves = new MoveList();
        int plies = 0;
        for (; plies < LONGEST_GAME && position.outcome().isEmpty(); plies++) {
            position.generate(moves);
            long move = moves.get(lot.nextInt(moves.size()));
            digest.add(moves.size() + " " + move + " " + position.claims());
            position.board().make(move);
        }
        digest.add(position.text() + " " + position.outcome().map(end -> end.winner() + " " + end.reason()));
        return plies;
    }

    private static String weights(Variant<?> variant) {
        String name = "/crownhead/weights/" + variant.info().id() + ".weights";
        try (InputStream in = variant.getClass().getResourceAsStream(name)) {
            return in == null ? "" : Digest.of(in);
        } catch (IOException e) {
            throw TextFiles.failure(name, e);
        }
    }
}
