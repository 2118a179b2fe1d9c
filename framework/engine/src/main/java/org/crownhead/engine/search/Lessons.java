package org.crownhead.engine.search;

/** What one thread's searches learn about moves and about the evaluation, and keep from move to move. */
public final class Lessons {
    final History history = new History();
    final Corrections corrections = new Corrections();

    void clear() {
        history.clear();
        corrections.clear();
    }

    /** Adds a bonus to a table's entry. The nearer that is to the limit the less it grows, so old lessons fade. */
    static void nudge(short[] table, int index, int bonus, int limit) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / limit);
    }
}
