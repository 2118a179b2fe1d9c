package org.crownhead.chess.notation;

import static org.crownhead.chess.notation.GameTerms.NO_TYPE;

import java.util.function.Predicate;
import org.crownhead.chess.board.Attacks;
import org.crownhead.chess.board.BoardState;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessState;
import org.crownhead.chess.board.Squares;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** Writes a move in standard algebraic notation. */
final class SanWriter<B extends ChessState> {
    // Where the other pieces stand that can make a like move.
    private static final int ELSEWHERE = 1;
    private static final int ON_FILE = 2;
    private static final int ON_RANK = 4;

    private final GameTerms game;
    private final MoveGenerator<B> generator;
    private final Predicate<B> isDecisive;
    private final boolean marksEndings;

    /** Creates a writer, given whether a position without moves has a winner. */
    SanWriter(GameTerms game, MoveGenerator<B> generator, Predicate<B> isDecisive) {
        this.isDecisive = isDecisive;
        marksEndings = game.get(ChessRule.MARKS_ENDINGS);
        this.game = game;
        this.generator = generator;
    }

    String write(B board, long move) {
        StringBuilder text = unmarked(board, move);
        board.make(move);
        if (board.isCheck() && isMarked(board)) {
            text.append(generator.count(board, board.scratch()) == 0 ? '#' : '+');
        } else if (marksEndings && generator.count(board, board.scratch()) == 0 && isDecisive.test(board)) {
            text.append('#');
        }
        board.unmake();
        return text.toString();
    }

    /** Writes a move without the sign of check or mate. */
    StringBuilder unmarked(B board, long move) {
        StringBuilder text = new StringBuilder(8);
        int from = MoveSquares.from(game, board, move);
        int type = GameTerms.typeAt(board, from);
        switch (ChessMove.kind(move)) {
            case ChessMove.CASTLING -> text.append(ChessMove.to(move) > from ? "O-O" : "O-O-O");
            case ChessMove.DROP -> text.append(MoveSquares.engineText(game, board, move));
            case ChessMove.PASS -> {
                if (GameTerms.belongsTo(board.pieceAt(from), board.turn())) {
                    appendSquare(type == game.pawn() ? text : text.append(game.letter(type)), from);
                } else {
                    text.append("pass");
                }
            }
            default -> {
                if (type == game.pawn()) {
                    appendPawn(text, board, move);
                } else {
                    appendPiece(text, board, move);
                }
                appendSquare(text.append(board.isCapture(move) ? "x" : ""), ChessMove.to(move));
                if (MoveSquares.becomes(move) != NO_TYPE) {
                    text.append('=').append(game.letter(ChessMove.newType(move)));
                }
            }
        }
        return text;
    }

    /** Fairy-Stockfish marks only the check of a royal king; lichess also that of atomic's pseudo-royal one. */
    private boolean isMarked(B board) {
        return !game.get(ChessRule.PSEUDO_ROYAL)
                || marksEndings
                || board.checkedPieces(board.turn()).stream()
                        .anyMatch(square -> GameTerms.typeAt(board, square) == game.royal());
    }

    /** A pawn is named by its file if it leaves it. Only one that moves in an unusual way can need more. */
    private void appendPawn(StringBuilder text, B board, long move) {
        int from = ChessMove.from(move);
        boolean straight = game.layout().file(from) == game.layout().file(ChessMove.to(move));
        if ((straight && board.isCapture(move)) || (!game.isOrthodox() && (rivals(board, move) & ON_FILE) != 0)) {
            appendSquare(text.append(game.letter(game.pawn())), from);
        } else if (!straight) {
            appendFile(text, from);
        }
    }

    private void appendPiece(StringBuilder text, B board, long move) {
        int from = ChessMove.from(move);
        text.append(game.letter(GameTerms.typeAt(board, from)));
        int rivals = mayHaveRivals(board, move) ? rivals(board, move) : 0;
        if (rivals != 0 && ((rivals & ON_FILE) == 0 || (rivals & ON_RANK) != 0)) {
            appendFile(text, from);
        }
        if ((rivals & ON_FILE) != 0) {
            text.append(game.layout().rank(from) + 1);
        }
    }

    /** On the orthodox board a look at the attack tables nearly always saves generating the moves. */
    private static boolean mayHaveRivals(ChessState board, long move) {
        if (!(board instanceof BoardState orthodox)) {
            return true;
        }
        int role = orthodox.current().roleAt(ChessMove.from(move));
        long attackers = Attacks.of(board.turn(), role, ChessMove.to(move), orthodox.occupied());
        return Squares.moreThanOne(attackers & orthodox.current().us() & orthodox.role(role));
    }

    /** Finds the other pieces of the same type that may legally go to the same square, with the same effect. */
    private int rivals(B board, long move) {
        Layout layout = game.layout();
        int from = ChessMove.from(move);
        MoveList legal = board.scratch();
        legal.clear();
        generator.generate(board, legal);
        int rivals = 0;
        for (int i = 0; i < legal.size(); i++) {
            long other = legal.get(i);
            int origin = ChessMove.from(other);
            if (ChessMove.to(other) == ChessMove.to(move)
                    && origin != from
                    && board.pieceAt(origin) == board.pieceAt(from)
                    && effect(other) == effect(move)
                    && MoveSquares.becomes(other) == MoveSquares.becomes(move)) {
                rivals |= ELSEWHERE
                        | (layout.file(origin) == layout.file(from) ? ON_FILE : 0)
                        | (layout.rank(origin) == layout.rank(from) ? ON_RANK : 0);
            }
        }
        return rivals;
    }

    /** Returns a move's kind, as far as its text shows it. */
    private static int effect(long move) {
        return switch (ChessMove.kind(move)) {
            case ChessMove.DOUBLE_PUSH -> ChessMove.NORMAL;
            case ChessMove.PIECE_PROMOTION, ChessMove.DEMOTION -> ChessMove.PROMOTION;
            default -> ChessMove.kind(move);
        };
    }

    private void appendSquare(StringBuilder text, int square) {
        appendFile(text, square);
        text.append(game.layout().rank(square) + 1);
    }

    private void appendFile(StringBuilder text, int square) {
        text.append((char) ('a' + game.layout().file(square)));
    }
}
