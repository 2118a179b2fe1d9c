package org.crownhead.chess.variants;

import org.crownhead.chess.ChessVariant;
import org.crownhead.chess.Laws;
import org.crownhead.chess.Role;
import org.crownhead.spi.Filing;
import org.crownhead.spi.VariantInfo;

/** A teaching game of pawns alone. */
final class Pawns extends ChessVariant {
    private static final long BACK_RANKS = 0xFF000000000000FFL;

    @Override
    public VariantInfo info() {
        return VariantInfo.of(
                        "pawns",
                        "Pawns",
                        "A teaching game: the first pawn to the last rank wins",
                        "Each side has eight pawns and nothing else. They move as in chess, with the double step and "
                                + "en passant.",
                        "The first to bring a pawn to the last rank wins, and a side with no move loses. There are no "
                                + "draws.")
                .withFamily("chess");
    }

    @Override
    protected Laws laws() {
        return Laws.FIDE
                .withStart("8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1")
                .withOnly(Role.PAWN)
                .withoutCheck()
                .withPromotions()
                .withGoal("last-rank", (board, side) -> (board.pieces(side) & BACK_RANKS) != 0)
                .withStalemate(Laws.Stalemate.LOSES);
    }

    @Override
    public Filing filing() {
        return super.filing().withTagName("Pawns");
    }
}
