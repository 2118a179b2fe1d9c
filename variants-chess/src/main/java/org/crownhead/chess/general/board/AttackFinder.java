package org.crownhead.chess.general.board;

import org.crownhead.chess.general.tables.AttackTable;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SideTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.spi.Layout;

/** Finds the pieces that could capture on a square, now or once some squares have been left or filled. */
public final class AttackFinder {
    private final GameTables tables;
    private final GeneralPlacement placement;
    private final AttackTable table;
    private final SquareSet candidates = new SquareSet();

    AttackFinder(GameTables tables, GeneralPlacement placement) {
        this.tables = tables;
        this.placement = placement;
        table = tables.attackTable;
    }

    public boolean isAttacked(int square, int colour) {
        return isAttacked(square, colour, placement.occupied(), Layout.NO_SQUARE);
    }

    /**
     * Returns whether a side attacks a square.
     *
     * @param occupied the squares taken to be occupied; pieces elsewhere are gone
     * @param captured a square whose piece is gone although it is occupied
     */
    public boolean isAttacked(int square, int colour, SquareSet occupied, int captured) {
        SquareSet attackers = attackers(square, colour, occupied);
        return !attackers.isEmpty() && (attackers.size() > 1 || attackers.first() != captured);
    }

    /** Returns a side's pieces on some occupied squares that attack a square, in the set of {@link #candidates}. */
    public SquareSet attackers(int square, int colour, SquareSet occupied) {
        SquareSet pieces = candidates(square, colour).retainAll(occupied);
        return pieces.set(
                retainAttackers(pieces.low(), 0, square, occupied),
                pieces.high() == 0 ? 0 : retainAttackers(pieces.high(), Long.SIZE, square, occupied));
    }

    /** Returns whether a piece would attack a square from another. */
    public boolean attacks(int piece, int from, int square, SquareSet occupied) {
        if (!table.aims(piece, from, square)) {
            return false;
        }
        return table.needsOnlyClearLines
                ? !tables.geometry.between(square, from).intersects(occupied)
                : tables.piece(piece).from(from).attacks(square, occupied);
    }

    /**
     * Returns a side's pieces that stand where they might attack a square, in a set that the next call, or that of
     * {@link #isAttacked}, overwrites. Pawns are many and reach little, so they are looked up apart from the rest.
     */
    public SquareSet candidates(int square, int colour) {
        SideTables side = tables.side(colour);
        SquareSet pieces = candidates.set(side.sources[square]).retainAll(placement.colour(colour));
        if (side.pawns == null) {
            return pieces;
        }
        SquareSet pawns = placement.squaresOf(side.pawns.piece());
        SquareSet sources = tables.piece(side.pawns.piece()).sources(square);
        return pieces.removeAll(pawns).addAll(sources.low() & pawns.low(), sources.high() & pawns.high());
    }

    private long retainAttackers(long pieces, int firstSquare, int square, SquareSet occupied) {
        int row = table.row(square, firstSquare);
        long aimed = 0;
        // Without a branch on the piece, which could not be predicted.
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int piece = placement.pieceAt(firstSquare + Long.numberOfTrailingZeros(rest));
            aimed |= table.sources(row, piece) & Long.lowestOneBit(rest);
        }
        long attackers = aimed;
        for (long rest = aimed; rest != 0; rest &= rest - 1) {
            int from = firstSquare + Long.numberOfTrailingZeros(rest);
            attackers ^= attacks(placement.pieceAt(from), from, square, occupied) ? 0 : Long.lowestOneBit(rest);
        }
        return attackers;
    }
}
