package org.crownhead.engine.eval;

import java.util.List;
import org.crownhead.text.BadInputException;

/**
 * The numbers of a network.
 *
 * <p>Each piece adds up, in {@link #LANES} sums, a row for everything in its {@link Sight}. The sums above 0 are squared
 * and weighted, by whether the piece's side has the move. To that come a plain table of features, which counts for the
 * mover and against the waiter, and the worth of the move. The total is the log-odds of the mover's points.
 */
public final class Weights {
    /** How many sums a piece has. A constant, so that the JIT unrolls the loops over them. */
    public static final int LANES = 16;

    /** Where in the {@link #output} the worth of the move stands: after the mover's weights and the waiter's. */
    public static final int TEMPO = 2 * LANES;

    /** No weight is larger than this, so that it fits the file and the integer arithmetic. */
    public static final float LIMIT = 7.99f;

    /** The most rows that a network may have: fitting keeps about a kilobyte for each. */
    private static final int MOST_ROWS = 1 << 20;

    private final float[] output;
    private final float[] table;
    private final float[] rows;

    /**
     * Creates a network whose weights are all zero.
     *
     * @throws BadInputException if the board and the kinds of pieces are too many
     */
    public Weights(Sight sight) {
        this(sight.features().count(), withinLimit(sight.rows()));
    }

    Weights(int features, int rows) {
        this.output = new float[TEMPO + 1];
        this.table = new float[features];
        this.rows = new float[rows * LANES];
    }

    public float[] output() {
        return output;
    }

    /** Returns what each feature is worth to its owner, by {@link Features#asOwnerSees}. */
    public float[] table() {
        return table;
    }

    /** Returns the rows of {@link Sight}, one after another. */
    public float[] rows() {
        return rows;
    }

    /** Returns the output, the table and the rows, for those who treat all numbers alike. */
    public List<float[]> parts() {
        return List.of(output, table, rows);
    }

    /** Returns a copy for a variant with the same board and pieces: a tally that this one lacks is worth nothing. */
    public Weights copyFor(Sight sight) {
        Weights copy = new Weights(sight);
        for (int part = 0; part < parts().size(); part++) {
            float[] from = parts().get(part);
            float[] to = copy.parts().get(part);
            System.arraycopy(from, 0, to, 0, Math.min(from.length, to.length));
        }
        return copy;
    }

    boolean fits(Sight sight) {
        return table.length == sight.features().count() && rows.length == (long) sight.rows() * LANES;
    }

    private static int withinLimit(int rows) {
        if (rows > MOST_ROWS) {
            throw new BadInputException("cannot train: " + rows
                    + " steps from one kind of piece to another, past the limit of " + MOST_ROWS);
        }
        return rows;
    }
}
