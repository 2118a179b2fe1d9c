package org.crownhead.engine.search;

/** One thread's history tables, which are kept from move to move. */
final class SearchHistory {
    final MoveHistory history;
    final CorrectionHistory corrections = new CorrectionHistory();

    SearchHistory(SearchOptions options) {
        history = new MoveHistory(options);
    }

    void clear() {
        history.clear();
        corrections.clear();
    }

    /** History gravity: a bonus counts less the nearer the entry is to the limit, so old data fades. */
    static void applyGravity(short[] table, int index, int bonus, int limit) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / limit);
    }
}
