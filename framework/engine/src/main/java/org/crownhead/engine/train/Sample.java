package org.crownhead.engine.train;

import org.crownhead.spi.Side;

/** A position to learn from: its features, and the points that its mover can expect. */
final class Sample {
    final char[] features;
    final Side mover;
    final float points;

    Sample(char[] features, Side mover, float points) {
        this.features = features;
        this.mover = mover;
        this.points = points;
    }
}
