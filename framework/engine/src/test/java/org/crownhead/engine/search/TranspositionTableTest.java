package org.crownhead.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.engine.search.TranspositionTable.LOWER;
import static org.crownhead.engine.search.TranspositionTable.MISS;
import static org.crownhead.engine.search.TranspositionTable.UPPER;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranspositionTableTest {
    private static final long KEY = 0xFEDC_BA98_7654_3210L;

    private final TranspositionTable table = new TranspositionTable(1024);

    @Test
    void mateScoreIsAdjustedToTheProbingPly() {
        table.store(KEY, frame(6), false, Scores.MATE - 9, 4, LOWER);

        assertThat(TranspositionTable.score(table.probe(KEY), 2)).isEqualTo(Scores.MATE - 5);
    }

    @Test
    void anotherKeyOfTheSameSlotMisses() {
        table.store(KEY, frame(0), false, 10, 4, LOWER);

        assertThat(table.probe(KEY + 1)).isEqualTo(MISS);
        assertThat(TranspositionTable.isCutoff(MISS, 0, 5)).isFalse();
    }

    @Test
    void boundCutsOffOnlyOnItsOwnSide() {
        table.store(KEY, frame(0), false, -50, 4, UPPER);

        assertThat(TranspositionTable.isCutoff(table.probe(KEY), 0, -49)).isTrue();
        assertThat(TranspositionTable.isCutoff(table.probe(KEY), 0, -50)).isFalse();
    }

    @Test
    void deepEntryIsReplacedOnlyInALaterSearch() {
        table.store(KEY, frame(0), true, 10, 12, LOWER);
        table.store(KEY, frame(0), false, 20, 1, UPPER);
        assertThat(TranspositionTable.depth(table.probe(KEY))).isEqualTo(12);

        table.nextSearch();
        table.store(KEY, frame(0), false, 20, 1, UPPER);

        assertThat(TranspositionTable.depth(table.probe(KEY))).isEqualTo(1);
        assertThat(TranspositionTable.moveTag(table.probe(KEY))).isEqualTo(TranspositionTable.tag(7));
    }

    @ParameterizedTest
    @ValueSource(ints = {Scores.NONE, -Scores.TABLE_WIN, 0, Scores.MATE})
    void evalReadsBackBesideANegativeScoreAndAMissHasNone(int eval) {
        StackFrame frame = frame(0);
        frame.rawEval = eval;
        table.store(KEY, frame, true, -50, 4, UPPER);

        assertThat(TranspositionTable.eval(table.probe(KEY))).isEqualTo(eval);
        assertThat(TranspositionTable.eval(MISS)).isEqualTo(Scores.NONE);
    }

    @Test
    void threadsShareDeepResultsButNotShallowOnes() {
        TieredTable ours = new TieredTable(table);
        TieredTable theirs = new TieredTable(table);
        ours.store(KEY, frame(0), false, 10, 0, LOWER);
        ours.store(~KEY, frame(0), false, 10, 6, LOWER);

        assertThat(ours.probe(KEY, 6)).isNotEqualTo(MISS);
        assertThat(theirs.probe(KEY, 6)).isEqualTo(MISS);
        assertThat(TranspositionTable.depth(theirs.probe(~KEY, 6))).isEqualTo(6);
    }

    private static StackFrame frame(int ply) {
        StackFrame frame =
                ply == 0 ? new StackFrame(mock(), mock()) : frame(ply - 1).next();
        frame.bestMove = 7;
        return frame;
    }
}
