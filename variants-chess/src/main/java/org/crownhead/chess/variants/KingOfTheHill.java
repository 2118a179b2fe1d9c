package org.crownhead.chess.variants;

import org.crownhead.chess.ChessVariant;
import org.crownhead.chess.Laws;
import org.crownhead.chess.Role;
import org.crownhead.spi.Filing;
import org.crownhead.spi.VariantInfo;

/** Chess in which a king also wins by reaching the centre. */
final class KingOfTheHill extends ChessVariant {
    /** The squares d4, e4, d5 and e5. */
    private static final long HILL = 0x0000001818000000L;

    @Override
    public VariantInfo info() {
        return VariantInfo.of(
                        "kingofthehill",
                        "King of the Hill",
                        "Chess, also won by bringing the king to the centre",
                        "The rules are those of chess, but a side also wins by moving its king to d4, e4, d5 or e5.",
                        "A bare king can still get there, so a lack of material is no draw.")
                .withAliases("koth")
                .withFamily("chess");
    }

    @Override
    protected Laws laws() {
        return Laws.FIDE.withGoal("king-of-the-hill", (board, side) -> (board.pieces(side, Role.KING) & HILL) != 0);
    }

    @Override
    public Filing filing() {
        return super.filing().withTagName("King of the Hill");
    }
}
