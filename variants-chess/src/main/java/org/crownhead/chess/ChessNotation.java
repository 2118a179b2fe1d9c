package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BLACK;
import static org.crownhead.chess.Pieces.WHITE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.crownhead.spi.AmbiguousMoveException;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Placement;

/** Positions as FEN, and moves as algebraic notation and as clicks. */
final class ChessNotation implements Notation<ChessBoard> {
    private static final long SEVERAL = -1;

    private final Laws laws;
    private final MoveGenerator<ChessBoard> generator;

    ChessNotation(Laws laws, MoveGenerator<ChessBoard> generator) {
        this.laws = laws;
        this.generator = generator;
    }

    @Override
    public ChessBoard readPosition(String text, Consumer<String> warnings) {
        return FenReader.read(laws, text, warnings);
    }

    @Override
    public String writePosition(ChessBoard board) {
        StringBuilder fen = new StringBuilder(Placement.write(Pieces.LAYOUT, board));
        fen.append(board.turn() == WHITE ? " w " : " b ")
                .append(CastlingRights.write(board))
                .append(' ');
        fen.append(board.enPassant() == ChessBoard.NO_EN_PASSANT ? "-" : Squares.name(board.enPassant()))
                .append(' ');
        int goal = laws.checksToWin();
        if (goal > 0) {
            fen.append(goal - board.checksGiven(WHITE))
                    .append('+')
                    .append(goal - board.checksGiven(BLACK))
                    .append(' ');
        }
        return fen.append(board.halfmoveClock())
                .append(' ')
                .append(board.moveNumber())
                .toString();
    }

    @Override
    public int moveNumber(ChessBoard board) {
        return board.moveNumber();
    }

    @Override
    public String writeMove(ChessBoard board, long move) {
        return San.write(generator, board, move);
    }

    @Override
    public String writeEngineMove(ChessBoard board, long move) {
        int to = laws.castling() == Laws.Castling.ANY_FILE ? Moves.to(move) : Moves.destination(move);
        StringBuilder text = new StringBuilder(Squares.name(Moves.from(move))).append(Squares.name(to));
        if (Moves.isPromotion(move)) {
            text.append(Character.toLowerCase(Pieces.LETTERS.charAt(Moves.kind(move))));
        }
        return text.toString();
    }

    @Override
    public long readMove(ChessBoard board, MoveList legal, String text) {
        WrittenMove written = MoveScanner.scan(text);
        long found = onlyFit(board, legal, written);
        if (found == SEVERAL) {
            throw ambiguity(board, legal, text, written);
        }
        if (found == Moves.NULL && written instanceof WrittenMove.Step step) {
            found = castlingSpeltBy(step, legal);
        }
        if (found == Moves.NULL) {
            Refusal refusal = new Refusal(laws, board, legal, move -> writeMove(board, move));
            throw new IllegalMoveException(text, refusal.of(written), refusal.origin(written));
        }
        return found;
    }

    /**
     * Lists only the moves of the piece and to the square that the text names, unless the laws may forbid some of
     * those.
     */
    @Override
    public OptionalLong readMoveQuickly(ChessBoard board, MoveList scratch, String text) {
        if (!(generator instanceof LegalMoves legal && MoveScanner.scan(text) instanceof WrittenMove.Step step)) {
            return OptionalLong.empty();
        }
        scratch.clear();
        legal.generateBetween(board, step.movers(board), step.targets(), scratch);
        long found = onlyFit(board, scratch, step);
        return found == Moves.NULL || found == SEVERAL ? OptionalLong.empty() : OptionalLong.of(found);
    }

    /** Castling goes to the rook where the king's destination is its own square or could mean a plain step. */
    @Override
    public List<Integer> route(ChessBoard board, Layout layout, long move) {
        int from = Moves.from(move);
        boolean unclear = Moves.isCastling(move) && Math.abs(Moves.destination(move) - from) < 2;
        return List.of(from, unclear ? Moves.to(move) : Moves.destination(move));
    }

    @Override
    public Continuations continuations(ChessBoard board, Layout layout, MoveList legal, List<Integer> clicked) {
        Continuations byRoute = Notation.super.continuations(board, layout, legal, clicked);
        Set<Integer> squares = new TreeSet<>(byRoute.squares());
        List<Long> moves = new ArrayList<>(byRoute.moves());
        for (long move : legal.toArray()) {
            if (Moves.isCastling(move)) {
                if (clicked.equals(List.of(Moves.from(move)))) {
                    squares.add(Moves.to(move));
                } else if (clicked.equals(List.of(Moves.from(move), Moves.to(move))) && !moves.contains(move)) {
                    moves.add(move);
                }
            }
        }
        return new Continuations(List.copyOf(squares), moves);
    }

    /** Returns the one move that fits, or else the null move or {@link #SEVERAL}. */
    private static long onlyFit(ChessBoard board, MoveList moves, WrittenMove written) {
        long found = Moves.NULL;
        for (int i = 0; i < moves.size(); i++) {
            if (written.fits(board, moves.get(i))) {
                found = found == Moves.NULL ? moves.get(i) : SEVERAL;
            }
        }
        return found;
    }

    private static long castlingSpeltBy(WrittenMove.Step step, MoveList legal) {
        for (int i = 0; i < legal.size(); i++) {
            long move = legal.get(i);
            if (Moves.isCastling(move) && step.spellsCastling(Moves.from(move), Moves.to(move))) {
                return move;
            }
        }
        return Moves.NULL;
    }

    private AmbiguousMoveException ambiguity(ChessBoard board, MoveList legal, String text, WrittenMove written) {
        return new AmbiguousMoveException(
                text,
                Arrays.stream(legal.toArray())
                        .filter(move -> written.fits(board, move))
                        .mapToObj(move -> writeMove(board, move))
                        .toList());
    }
}
