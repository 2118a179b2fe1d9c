package org.crownhead.chess.endgame;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.notation.PawnRanks;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.PieceList;

/** Endgame tables on the general board. A piece may have come from wherever its movements could ever bring it. */
public final class GeneralTableSupport extends ChessTableSupport<GeneralBoard> {
    private final GameTables tables;
    /** For each piece, where it can stand. */
    private final SquareSet[] squares;
    /** For each piece and square, where it may come from. */
    private final int[][][] sources;

    /** Creates the support for the rule set of a board. With rules in Java besides, it has no endgame. */
    public GeneralTableSupport(Layout layout, GeneralBoard start, boolean hasJavaRules) {
        super(
                start.tables().rules,
                layout,
                start,
                Optional.of("its rules in Java may do anything to the pieces").filter(reason -> hasJavaRules));
        tables = start.tables();
        squares = new SquareSet[layout.pieces().size()];
        PawnRanks ranks = PawnRanks.onGeneralBoard(rules, layout);
        Arrays.setAll(
                squares,
                piece -> SquareSet.of(
                        layout.squares(), to -> ranks.allows(piece, to) && isPlace(tables.piece(piece), to)));
        sources = new int[squares.length][layout.squares()][];
        for (int piece = 0; piece < sources.length; piece++) {
            PieceTables moves = tables.piece(piece);
            Arrays.setAll(sources[piece], to -> sourcesOf(moves, to));
        }
    }

    @Override
    public boolean setUp(GeneralBoard board, PieceList pieces) {
        board.reset(pieces, checksOf(pieces));
        // Play can leave a king in check if it explodes the other, and a pseudo-royal piece if it has just promoted.
        return tables.explodes || !board.safety().isKingInCheck(board.turn() ^ 1);
    }

    @Override
    public int countPieces(GeneralBoard board) {
        return board.placement().occupied().size();
    }

    @Override
    public void listPieces(GeneralBoard board, PieceList pieces) {
        SquareSet occupied = board.placement().occupied();
        for (int square = occupied.first(); square != SquareSet.END; square = occupied.next(square)) {
            pieces.add(board.pieceAt(square), square);
        }
        pieces.setCounter(counterOf(board));
    }

    @Override
    public boolean canStand(int piece, int square) {
        return squares[piece].contains(square);
    }

    @Override
    public boolean hasState(GeneralBoard board) {
        return board.hasState() || isWonByChecks(board);
    }

    @Override
    public boolean isQuiet(GeneralBoard board, long move) {
        int from = ChessMove.from(move);
        return !countsChecks
                && ChessMove.kind(move) == ChessMove.NORMAL
                && !board.isCapture(move)
                && !tables.piece(board.pieceAt(from)).from(from).initialOnly().contains(ChessMove.to(move));
    }

    @Override
    boolean isKingInCheck(GeneralBoard board) {
        return board.safety().isKingInCheck(board.turn());
    }

    @Override
    public int origins(GeneralBoard board, int piece, int square, int[] origins) {
        int count = 0;
        for (int from : sources[piece][square]) {
            origins[count] = from;
            count += board.pieceAt(from) == Board.EMPTY ? 1 : 0;
        }
        return count;
    }

    /** Leaves out the squares of a wider promotion region too, which a FEN may use but play never does. */
    private boolean isPlace(PieceTables piece, int square) {
        int colour = ChessPieces.colour(piece.piece);
        boolean mustPromote = piece.promotesByChoice
                && rules.get(ChessRule.MANDATORY_PAWN_PROMOTION)
                && tables.side(colour).promotionRegion.contains(square)
                && Arrays.stream(tables.side(colour).promotionChoices).noneMatch(type -> type == piece.type);
        return !mustPromote || arisesByPromotion(piece.piece);
    }

    private int[] sourcesOf(PieceTables piece, int to) {
        return IntStream.range(0, layout.squares())
                .filter(from -> piece.from(from).quiet().contains(to)
                        || piece.from(from).initialOnly().contains(to))
                .toArray();
    }
}
