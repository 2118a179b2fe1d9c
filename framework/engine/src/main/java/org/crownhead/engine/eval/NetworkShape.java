package org.crownhead.engine.eval;

import org.crownhead.kernel.Kernels;
import org.crownhead.spi.Layout;

/**
 * The size of a network, besides its inputs.
 *
 * @param width the hidden units of each piece
 * @param phases the sets of output weights, of which the number of pieces on the board selects one
 */
public record NetworkShape(int width, int phases) {
    public static final int WIDTH_STEP = Kernels.WIDTH_STEP;
    public static final int MAX_WIDTH = 128;

    private static final int PIECES_PER_PHASE = 4;
    private static final int MAX_PHASES = 16;

    /** Returns the shape with as many phases as a board has room for. */
    public static NetworkShape of(int width, Layout layout) {
        return new NetworkShape(width, Math.min(MAX_PHASES, (layout.squares() - 1) / PIECES_PER_PHASE + 1));
    }

    public boolean isValid() {
        return width > 0 && width % WIDTH_STEP == 0 && width <= MAX_WIDTH && phases > 0 && phases <= MAX_PHASES;
    }

    /** Returns the phase of a position: 0 with up to four pieces, 1 with up to eight, and so on. */
    public int phase(int pieces) {
        return Math.min(phases - 1, (pieces - 1) / PIECES_PER_PHASE);
    }
}
