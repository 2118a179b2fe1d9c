package org.crownhead.engine.search;

/** A move at the root, with what the search last proved of it. */
public final class Candidate {
    private final long move;
    private int score;
    private long[] line;

    Candidate(long move, int score) {
        this.move = move;
        this.score = score;
        this.line = new long[] {move};
    }

    public long move() {
        return move;
    }

    /** Returns the score for the side to move, on the scale of {@link Scores}. */
    public int score() {
        return score;
    }

    long[] line() {
        return line;
    }

    void update(int newScore, long[] newLine) {
        score = newScore;
        line = newLine;
    }
}
