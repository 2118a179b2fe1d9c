package org.crownhead.arena.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Numbers the games of a match from 0, and finds each from its number alone. In a round, every pairing plays one
 * opening with both colours: games {@code 2n} and {@code 2n + 1} are such a pair. The variants take turns, so that a
 * match cut short has seen them all.
 */
public final class Schedule {
    private record Pairing(int first, int second) {}

    private final List<Pairing> pairings = new ArrayList<>();
    private final int variants;
    private final int rounds;
    private final int roundsInTurn;

    /**
     * Plans a match.
     *
     * @param roundsInTurn how many rounds a variant plays before the next has its turn
     */
    public Schedule(Format format, int players, int variants, int rounds, int roundsInTurn) {
        this.variants = variants;
        this.rounds = rounds;
        this.roundsInTurn = roundsInTurn;
        for (int first = 0; first < (format == Format.GAUNTLET ? 1 : players); first++) {
            for (int second = first + 1; second < players; second++) {
                pairings.add(new Pairing(first, second));
            }
        }
    }

    /** Returns the number of the game that has the same opening and players, with the colours swapped. */
    public static int partner(int game) {
        return game ^ 1;
    }

    public long games() {
        return 2L * pairings.size() * variants * rounds;
    }

    public Fixture fixture(int game) {
        Objects.checkIndex(game, games());
        Pairing pairing = pairings.get(game / 2 % pairings.size());
        int slot = game / 2 / pairings.size();
        int firstRound = slot / (variants * roundsInTurn) * roundsInTurn;
        int turnLength = Math.min(roundsInTurn, rounds - firstRound);
        int offset = slot - firstRound * variants;
        int variant = offset / turnLength;
        int round = firstRound + offset % turnLength;
        return game % 2 == 0
                ? new Fixture(variant, round, pairing.first(), pairing.second())
                : new Fixture(variant, round, pairing.second(), pairing.first());
    }
}
