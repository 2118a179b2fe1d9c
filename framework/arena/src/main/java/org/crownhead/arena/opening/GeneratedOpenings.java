package org.crownhead.arena.opening;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Keys;
import org.crownhead.spi.MoveList;

/**
 * Draws openings by lot, one after another, remembering only a fingerprint of each. It uses {@link Random}, whose
 * algorithm is fixed, so that a match can be resumed on another JDK.
 */
final class GeneratedOpenings implements Openings {
    private static final int USUAL_PLIES = 8;
    private static final int SAMPLE_GAMES = 15;

    /** After this many draws in a row that give nothing new, a kind of opening counts as used up. */
    private static final int PATIENCE = 1000;

    /**
     * The same while longer openings remain: hunting for the last short ones would make each dearer than the one
     * before.
     */
    private static final int SHORT_PATIENCE = 40;

    /**
     * A kind of opening: its length, the lead in material from which it counts as decided, and how hard it is sought.
     */
    private record Recipe(int plies, int decisiveLead, int patience) {}

    private final Variant<?> variant;
    private final long seed;
    private final Consumer<String> warnings;
    private final List<Recipe> recipes = new ArrayList<>();
    private final MoveList moves = new MoveList();
    private final Random random;

    private Fingerprints seen = new Fingerprints();
    private int recipe;
    private int distinct = Integer.MAX_VALUE;
    private int round = -1;
    private Opening current;

    GeneratedOpenings(Variant<?> variant, long seed, OptionalInt plies, Consumer<String> warnings) {
        this.variant = variant;
        this.seed = Keys.of(seed, variant.info().id().hashCode());
        this.warnings = warnings;
        this.random = new Random(this.seed);
        this.current = Opening.of(variant.newGame());
        int[] lengths = plies.isPresent() ? new int[] {plies.getAsInt()} : suitableLengths();
        // In some games the count of pieces says nothing, and is never level: there only a forced result decides.
        for (int lead : new int[] {Heuristics.UNIT, ShortLook.WIN}) {
            for (int length : lengths) {
                recipes.add(new Recipe(length, lead, length < lengths[lengths.length - 1] ? SHORT_PATIENCE : PATIENCE));
            }
        }
        random.setSeed(this.seed);
    }

    @Override
    public Opening of(int wanted) {
        while (round < wanted) {
            round++;
            if (distinct > 0) {
                advance();
            }
        }
        return current;
    }

    private void advance() {
        Optional<Opening> next = seen.size() < distinct ? draw() : Optional.empty();
        if (next.isEmpty()) {
            if (distinct == Integer.MAX_VALUE) {
                distinct = seen.size();
                warnings.accept(variant.info().id() + ": " + shortage());
            }
            seen = new Fingerprints();
            recipe = 0;
            random.setSeed(seed);
            next = draw();
        }
        current = next.orElse(current);
    }

    private String shortage() {
        return switch (distinct) {
            case 0 -> "found no opening that is not already decided, so every game begins at the start";
            case 1 -> "found only one opening, so every game begins with it";
            default -> "found only " + distinct + " distinct openings, so they repeat";
        };
    }

    private Optional<Opening> draw() {
        for (; recipe < recipes.size(); recipe++) {
            if (recipe == recipes.size() / 2 && seen.size() > 0) {
                // Level openings exist, and repeating them is fairer than going on to lopsided ones.
                break;
            }
            for (int tries = 0; tries < recipes.get(recipe).patience(); tries++) {
                Optional<Opening> opening = attempt(recipes.get(recipe));
                if (opening.isPresent()) {
                    return opening;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Opening> attempt(Recipe kind) {
        Position<?> position = Position.start(variant, random);
        int startingLead = ShortLook.whiteLead(position);
        long[] line = playRandomly(position, kind.plies());
        long key = position.board().key();
        if (line.length < kind.plies()
                || seen.contains(key)
                || position.outcome().isPresent()
                || !ShortLook.isUndecided(position, startingLead, kind.decisiveLead())) {
            return Optional.empty();
        }
        seen.add(key);
        String[] texts = new String[line.length];
        for (int ply = line.length - 1; ply >= 0; ply--) {
            position.board().unmake();
            texts[ply] = position.writeMove(line[ply]);
        }
        return Optional.of(new Opening(position.text(), String.join(" ", texts)));
    }

    /** Returns whole numbers of moves, from a quarter of a random game to half of one. */
    private int[] suitableLengths() {
        int typical = IntStream.range(0, SAMPLE_GAMES)
                .map(game -> playRandomly(Position.start(variant, random), 4 * USUAL_PLIES).length)
                .sorted()
                .toArray()[SAMPLE_GAMES / 2];
        int shortest = Math.min((typical + 4) / 8, typical / 4);
        return IntStream.rangeClosed(shortest, typical / 4).map(n -> 2 * n).toArray();
    }

    /** Plays until so many plies are made or the game is over, and returns them. */
    private long[] playRandomly(Position<?> position, int plies) {
        MoveList line = new MoveList();
        while (line.size() < plies && position.outcome().isEmpty()) {
            position.generate(moves);
            long move = moves.get(random.nextInt(moves.size()));
            position.board().make(move);
            line.add(move);
        }
        return line.toArray();
    }
}
