package org.crownhead.chess.variants;

import org.crownhead.chess.ChessBoard;
import org.crownhead.chess.ChessVariant;
import org.crownhead.chess.Laws;
import org.crownhead.chess.Role;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

/** Chess in which the third check also wins. */
final class ThreeCheck extends ChessVariant {
    @Override
    public VariantInfo info() {
        return VariantInfo.of(
                        "threecheck",
                        "Three-check",
                        "Chess, also won by giving three checks",
                        "The rules are those of chess, but a side also wins by giving its third check. A double check "
                                + "counts as one.",
                        "Any piece but the king can give check, so material draws only when both kings are bare.")
                .withFamily("chess");
    }

    @Override
    protected Laws laws() {
        return Laws.FIDE.withChecksToWin("three-checks", 3);
    }

    @Override
    protected boolean hasWinningMaterial(ChessBoard board, Side side) {
        return board.pieces(side) != board.pieces(side, Role.KING);
    }

    @Override
    public Filing filing() {
        return super.filing().withTagName("Three-check").withUciName("3check");
    }
}
