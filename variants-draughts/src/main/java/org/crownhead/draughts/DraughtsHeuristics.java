package org.crownhead.draughts;

import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;

/** What a search should know of draughts: a pending capture must be played out, and a crowning changes the material. */
final class DraughtsHeuristics implements Heuristics<DraughtsBoard> {
    private static final int SHORT_KING = 3 * UNIT / 2;
    private static final int FLYING_KING = 3 * UNIT;

    private final Geometry geometry;
    private final DraughtsGenerator generator;
    private final DraughtsRules rules;
    private final int man;
    private final int king;

    DraughtsHeuristics(RuleSet ruleSet, Geometry geometry, DraughtsGenerator generator, DraughtsRules rules) {
        this.geometry = geometry;
        this.generator = generator;
        this.rules = rules;
        int sign = ruleSet.noMove() == RuleSet.NoMove.WINS ? -1 : 1;
        man = sign * UNIT;
        king = sign * (ruleSet.kings().flying() ? FLYING_KING : SHORT_KING);
    }

    @Override
    public int pieceValue(int piece) {
        return Pieces.isKing(piece) ? king : man;
    }

    @Override
    public boolean isForcing(DraughtsBoard board) {
        return board.us() == 0 || generator.mover(board).mustCapture(board);
    }

    @Override
    public void generateTactical(DraughtsBoard board, MoveList moves) {
        generator.mover(board).generateCrownings(board, moves);
    }

    @Override
    public int gain(DraughtsBoard board, long move) {
        long victims = Moves.victims(move, board.them());
        return man * Long.bitCount(victims & ~board.kings())
                + king * Long.bitCount(victims & board.kings())
                + (Moves.has(move, Moves.CROWNING) ? king - man : 0);
    }

    @Override
    public int moveClass(DraughtsBoard board, long move) {
        return Moves.ends(move) % MOVE_CLASSES;
    }

    @Override
    public boolean isAsGoodAsDrawn(DraughtsBoard board) {
        return rules.hasStoodBefore(board, 1);
    }

    @Override
    public int changedSquares(DraughtsBoard board, int[] cells) {
        int count = 0;
        for (long changed =
                        (board.us() ^ board.them(1)) | (board.them() ^ board.us(1)) | (board.kings() ^ board.kings(1));
                changed != 0;
                changed &= changed - 1) {
            cells[count++] = geometry.cell(Long.numberOfTrailingZeros(changed));
        }
        return count;
    }
}
