package org.crownhead.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.chess.ChessGames.position;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.game.Position;
import org.crownhead.spi.Heuristics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicsTest {
    private static final Heuristics<ChessBoard> CHESS =
            ChessGames.variant("chess").heuristics();

    @Test
    void piecesHaveTheCustomaryValuesUnlessTheAimIsToLoseThem() {
        assertThat(IntStream.range(0, 6).map(role -> CHESS.pieceValue(ChessPieces.piece(ChessPieces.BLACK, role))))
                .containsExactly(100, 300, 300, 500, 900, 0);
        assertThat(ChessGames.variant("antichess").heuristics().pieceValue(0)).isNegative();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a quiet move                | k7/8/8/3p4/8/8/8/3R3K w       | Rd2   |  0
            a free pawn                 | k7/8/8/3p4/8/8/8/3R3K w       | Rxd5  |  1
            a defended pawn             | k7/8/4p3/3p4/8/8/8/3R3K w     | Rxd5  | -1
            an even trade               | k7/8/4p3/3r4/8/8/8/3R3K w     | Rxd5  |  1
            a rook backed by another    | k2r4/8/8/3p4/8/8/3R4/3R3K w   | Rxd5  |  1
            a defender backed too       | k2r4/3r4/8/3p4/8/8/3R4/3R3K w | Rxd5  | -1
            a king that can take back   | 8/8/4k3/3p4/8/8/8/3R3K w      | Rxd5  | -1
            a king that cannot          | 8/8/4k3/3p4/8/8/6B1/3R3K w    | Rxd5  |  1
            en passant                  | k7/2p5/8/3pP3/8/8/8/7K w - d6 | exd6  |  1
            a promotion                 | k7/4P3/8/8/8/8/8/7K w         | e8=Q  |  1
            a promotion that is taken   | k6r/4P3/8/8/8/8/8/K7 w        | e8=Q  | -1
            castling is no capture      | k7/8/8/8/8/8/8/4K2R w K       | O-O   |  0
            """)
    void gainHasTheSignOfTheExchange(String what, String fen, String move, int sign) {
        Position<ChessBoard> position = position("chess", fen);
        assertThat(Integer.signum(CHESS.gain(position.board(), position.readMove(move))))
                .isEqualTo(sign);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a safe square                | chess     | k7/8/2p5/8/8/8/8/3R3K w   | Rd4 |   0
            a rook left to a pawn        | chess     | k7/8/2p5/8/8/8/8/3R3K w   | Rd5 | 500
            a rook given for that pawn   | chess     | k7/8/2p5/8/4P3/8/8/3R3K w | Rd5 | 400
            castling beside a bishop     | chess     | k7/8/2b5/8/8/8/8/4K2R w K | O-O |   0
            a gift where gifts are good  | antichess | k7/8/2p5/8/8/8/8/3R3K w   | Rd5 |   0
            """)
    void riskIsWhatAQuietMoveLosesByExchange(String what, String id, String fen, String move, int risk) {
        Position<ChessBoard> position = position(id, fen);
        assertThat(position.variant().heuristics().risk(position.board(), position.readMove(move)))
                .isEqualTo(risk);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a pawn that plays no part    | k7/7p/8/8/8/8/8/3R3K w  | true
            a flight from an equal       | k7/8/8/8/8/8/7K/r2R4 w  | true
            a flight from a knight       | k7/8/8/8/8/4n3/8/3R3K w | false
            a step before a pawn         | k7/8/8/2p5/8/8/8/3R3K w | false
            a step before a bishop       | k7/b7/8/8/8/8/8/3R3K w  | false
            a check                      | 8/8/8/8/k7/8/8/3R3K w   | false
            a check that a pawn shuts    | 8/8/8/8/kp6/8/8/3R3K w  | true
            """)
    void moveIsOfAnotherClassWhenItFleesRisksOrChecks(String what, String fen, boolean alike) {
        Position<ChessBoard> plain = position("chess", "k7/8/8/8/8/8/8/3R3K w");
        Position<ChessBoard> other = position("chess", fen);
        int plainClass = CHESS.moveClass(plain.board(), plain.readMove("Rd4"));

        assertThat(CHESS.moveClass(other.board(), other.readMove("Rd4")) == plainClass)
                .isEqualTo(alike);
    }

    @Test
    void whereCapturesAreCompulsoryEvenAQueenThreatensAPawn() {
        Heuristics<ChessBoard> antichess = ChessGames.variant("antichess").heuristics();
        Position<ChessBoard> safe = position("antichess", "7q/8/8/8/8/8/4P3/8 w");
        Position<ChessBoard> offered = position("antichess", "q7/8/8/8/8/8/4P3/8 w");

        assertThat(antichess.moveClass(offered.board(), offered.readMove("e4")))
                .isNotEqualTo(antichess.moveClass(safe.board(), safe.readMove("e4")));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a check that does not count  | chess         | k7/8/8/8/8/8/7K/1R6 w              | Ra1  |  0
            a check that counts          | threecheck    | k7/8/8/8/8/8/7K/1R6 w - - 3+3 0 1  | Ra1  |  1
            a rook for the first check   | threecheck    | k7/8/8/8/8/8/7K/1R6 w - - 3+3 0 1  | Rb8  | -1
            a rook for the last          | threecheck    | k7/8/8/8/8/8/7K/1R6 w - - 1+3 0 1  | Rb8  |  1
            a king that climbs the hill  | kingofthehill | k7/8/8/8/8/4K3/8/1R6 w             | Ke4  |  1
            a king that walks round it   | kingofthehill | k7/8/8/8/8/4K3/8/1R6 w             | Kf4  |  0
            a rook on the hill           | kingofthehill | k7/8/8/8/8/4K3/8/3R4 w             | Rd4  |  0
            """)
    void moveTowardsAGoalHasAGain(String what, String id, String fen, String move, int sign) {
        Position<ChessBoard> position = position(id, fen);
        assertThat(Integer.signum(position.variant().heuristics().gain(position.board(), position.readMove(move))))
                .isEqualTo(sign);
    }

    @Test
    void theBestVictimComesFirstAndThenTheLeastAttacker() {
        Position<ChessBoard> position = position("chess", "k7/8/8/2r1q3/3P4/5N2/8/7K w");
        assertThat(Stream.of("dxc5", "Nxe5", "dxe5").map(move -> CHESS.gain(position.board(), position.readMove(move))))
                .doesNotHaveDuplicates()
                .isSorted();
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({
        "chess, k7/8/8/8/8/8/8/1R5K w, true",
        "chess, k7/8/8/8/8/8/P7/7K w, false",
        "chess, k6r/8/8/8/8/8/8/1R5K w, false",
        "kingofthehill, 8/8/8/3k4/8/8/8/1R5K w, false",
        "antichess, k7/8/8/8/8/8/8/1R5K w, false"
    })
    void nullMoveNeedsAPieceAndAQuietPosition(String id, String fen, boolean allowed) {
        Position<ChessBoard> position = position(id, fen);
        assertThat(position.variant().heuristics().tryNullMove(position.board()))
                .isEqualTo(allowed);
    }

    @Test
    void aSecondOccurrenceIsAsGoodAsDrawnButNotByNullMoves() {
        Position<ChessBoard> position = Position.start(ChessGames.variant("chess"));
        ChessBoard board = position.board();
        for (String move : new String[] {"Nf3", "Nf6", "Ng1", "Ng8"}) {
            assertThat(CHESS.isAsGoodAsDrawn(board)).isFalse();
            board.make(position.readMove(move));
        }
        assertThat(CHESS.isAsGoodAsDrawn(board)).isTrue();
        assertThat(CHESS.tryNullMove(board)).isTrue();
        assertThat(CHESS.tryNullMove(board)).isTrue();
        assertThat(CHESS.isAsGoodAsDrawn(board)).isFalse();
    }

    @Test
    void theFiftiethMoveIsAsGoodAsDrawnUnlessItMates() {
        assertThat(CHESS.isAsGoodAsDrawn(
                        position("chess", "6k1/8/6K1/8/8/8/8/1R6 w - - 99 80").board()))
                .isFalse();
        assertThat(CHESS.isAsGoodAsDrawn(
                        position("chess", "6k1/8/6K1/8/8/8/1R6/8 b - - 100 80").board()))
                .isTrue();
        assertThat(CHESS.isAsGoodAsDrawn(
                        position("chess", "1R4k1/8/6K1/8/8/8/8/8 b - - 100 80").board()))
                .isFalse();
    }
}
