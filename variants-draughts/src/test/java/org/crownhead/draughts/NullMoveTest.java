package org.crownhead.draughts;

import static org.assertj.core.api.Assertions.assertThat;

import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.game.Position;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NullMoveTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            "extends": "turkish"                   | W:Wa2,Kh1:Bg7 | true  | a man can step sideways
            "extends": "turkish"                   | W:WKa2,Kh1:Bg7 | false | kings alone are often in zugzwang
            "extends": "turkish"                   | W:Wa2,Kh1:Ba3 | false | a capture is due
            "extends": "turkish", "noMove": "wins" | W:Wa2,Kh1:Bg7 | false | the aim is to lose pieces
            "extends": "russian"                   | W:Wa1,Kg1:Bg7 | false | men can only advance
            """)
    void searchMayPassOnlyWhereAManCouldWaitInstead(String rules, String fen, boolean isAllowed, String reason) {
        DraughtsVariant variant = DraughtsGames.custom("{'id': 'mine', " + rules + "}");
        DraughtsBoard board = Position.read(variant, fen, Assertions::fail).board();

        assertThat(variant.heuristics().tryNullMove(board)).as(reason).isEqualTo(isAllowed);
        assertThat(board.isWhiteToMove()).isEqualTo(!isAllowed);
    }
}
