package com.example.touchdown;

import java.util.List;
import org.crownhead.catalog.VariantProvider;
import org.crownhead.chess.ChessBoard;
import org.crownhead.chess.ChessVariant;
import org.crownhead.chess.Laws;
import org.crownhead.chess.Role;
import org.crownhead.game.Variant;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;

public final class Touchdown extends ChessVariant implements VariantProvider {
    @Override
    public VariantInfo info() {
        return VariantInfo.of("touchdown", "Touchdown", "Chess, also won by a king on the far rank")
                .withFamily("chess");
    }

    @Override
    protected Laws laws() {
        return Laws.FIDE.withCastling(Laws.Castling.NONE).withGoal("touchdown", Touchdown::hasCrossed);
    }

    private static boolean hasCrossed(ChessBoard board, Side side) {
        long farRank = side == Side.WHITE ? 0xFFL << 56 : 0xFFL;
        return (board.pieces(side, Role.KING) & farRank) != 0;
    }

    @Override
    public List<Variant<?>> variants() {
        return List.of(this);
    }
}
