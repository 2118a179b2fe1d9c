package org.crownhead.chess.variants;

import org.crownhead.chess.ChessBoard;
import org.crownhead.chess.ChessVariant;
import org.crownhead.chess.Laws;
import org.crownhead.chess.Role;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** Chess in which the aim is to lose every piece. */
final class Antichess extends ChessVariant {
    private static final long DARK = 0xAA55AA55AA55AA55L;

    @Override
    public VariantInfo info() {
        return VariantInfo.of(
                        "antichess",
                        "Antichess",
                        "Captures are compulsory, and the side with no move wins",
                        "The pieces move as in chess, and a side that can capture must, though it may choose how.",
                        "There is no check and no castling. The king is taken like any other piece, and a pawn may "
                                + "become one.",
                        "A side wins when it has no move: all its pieces are taken or blocked.",
                        "Repetitions and moves without a capture or a pawn move draw as in chess. So do bishops that "
                                + "can never meet, if nothing else is left.")
                .withFamily("chess");
    }

    @Override
    protected Laws laws() {
        return Laws.FIDE
                .withoutCheck()
                .withCompulsoryCaptures()
                .withPromotions(Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT, Role.KING)
                .withStalemate(Laws.Stalemate.WINS);
    }

    /** Among bishops alone, one on a colour that the enemy lacks can never be taken. */
    @Override
    protected boolean hasWinningMaterial(ChessBoard board, Side side) {
        long bishops = board.pieces(side, Role.BISHOP);
        long enemies = board.pieces(side.opponent());
        if (enemies == 0 || enemies != board.pieces(side.opponent(), Role.BISHOP) || bishops != board.pieces(side)) {
            return true;
        }
        long outOfReach = ((enemies & DARK) == 0 ? DARK : 0) | ((enemies & ~DARK) == 0 ? ~DARK : 0);
        return (bishops & outOfReach) == 0;
    }

    @Override
    protected int value(Role role) {
        return -Heuristics.UNIT;
    }

    @Override
    public Filing filing() {
        return super.filing().withTagName("Antichess");
    }
}
