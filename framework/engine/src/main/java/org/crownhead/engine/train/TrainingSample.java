package org.crownhead.engine.train;

import org.crownhead.spi.Side;

/** A training position: its active features, and the mover's expected points as the label. */
public final class TrainingSample {
    final char[] features;
    final Side mover;
    final float points;

    TrainingSample(char[] features, Side mover, float points) {
        this.features = features;
        this.mover = mover;
        this.points = points;
    }

    static char[] toChars(int[] features) {
        char[] chars = new char[features.length];
        for (int i = 0; i < features.length; i++) {
            chars[i] = (char) features[i];
        }
        return chars;
    }
}
