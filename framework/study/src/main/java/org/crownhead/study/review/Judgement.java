package org.crownhead.study.review;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How bad a move is. The thresholds are those of lichess. */
public enum Judgement {
    INACCURACY(0.05, 6),
    MISTAKE(0.10, 2),
    BLUNDER(0.15, 4);

    private final double leastLoss;
    private final int glyph;

    Judgement(double leastLoss, int glyph) {
        this.leastLoss = leastLoss;
        this.glyph = glyph;
    }

    /** Judges a fall in expected points, unless it is too small to mention. */
    static Optional<Judgement> of(double loss) {
        return Arrays.stream(values()).filter(each -> loss >= each.leastLoss).reduce((milder, worse) -> worse);
    }

    /** Returns its numeric annotation glyph. */
    int glyph() {
        return glyph;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
