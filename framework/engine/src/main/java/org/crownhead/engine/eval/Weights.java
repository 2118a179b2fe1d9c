package org.crownhead.engine.eval;

/**
 * The numbers of a network, as rows that fitting and files can treat alike.
 *
 * <p>Each view of the board sums the rows of its inputs and the bias row. The first {@code hidden} sums are clipped to
 * between 0 and 1, squared, and weighted by the mover's or the waiter's output row. The last sum is a plain table of
 * pieces on squares, and counts for the mover and against the waiter. The total is the log-odds of the mover's points.
 */
public final class Weights {
    /** No weight is larger than this, so that it fits the file and the integer arithmetic. */
    public static final float LIMIT = 7.99f;

    private final int inputs;
    private final int hidden;
    private final float[][] rows;

    /** Creates a network whose weights are all zero. */
    public Weights(int inputs, int hidden) {
        this.inputs = inputs;
        this.hidden = hidden;
        this.rows = new float[inputs + 3][hidden + 1];
    }

    public int inputs() {
        return inputs;
    }

    public int hidden() {
        return hidden;
    }

    /** Returns the rows themselves: one for each input, and then the bias and the two output rows. */
    public float[][] rows() {
        return rows;
    }

    public float[] bias() {
        return rows[inputs];
    }

    /** Returns the output weights of the side to move, whose last entry is the worth of having the move. */
    public float[] mover() {
        return rows[inputs + 1];
    }

    public float[] waiter() {
        return rows[inputs + 2];
    }

    /** Returns a copy with another number of inputs: those that both have are kept, and any others are zero. */
    public Weights withInputs(int count) {
        Weights copy = new Weights(count, hidden);
        for (int input = 0; input < Math.min(count, inputs); input++) {
            copy.rows[input] = rows[input].clone();
        }
        for (int row = 0; row < 3; row++) {
            copy.rows[count + row] = rows[inputs + row].clone();
        }
        return copy;
    }
}
