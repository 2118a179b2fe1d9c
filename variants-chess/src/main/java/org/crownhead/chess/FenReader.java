package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BLACK;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.WHITE;
import static org.crownhead.chess.Squares.bit;
import static org.crownhead.chess.Squares.first;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Placement;
import org.crownhead.text.Printable;

/** Reads one FEN, refusing a position that cannot be played and dropping rights that cannot exist. */
final class FenReader {
    private static final int MOST_DIGITS = 6;
    /** White space, with the no-break space that text copied from a page has. */
    private static final String SPACES = " \t\r\n\u00A0";

    private final Laws laws;
    private final String text;
    private final Consumer<String> warnings;
    private final Deque<String> fields = new ArrayDeque<>();
    private final Men men = new Men();

    private FenReader(Laws laws, String text, Consumer<String> warnings) {
        this.laws = laws;
        this.text = text;
        this.warnings = warnings;
        for (StringTokenizer words = new StringTokenizer(text, SPACES); words.hasMoreTokens(); ) {
            fields.add(words.nextToken());
        }
    }

    /** Reads a FEN, which may stop anywhere after the side to move, or the number of a start. */
    static ChessBoard read(Laws laws, String text, Consumer<String> warnings) {
        FenReader reader = new FenReader(laws, text, warnings);
        List<String> starts = laws.numberedStarts();
        if (starts.isEmpty() || reader.fields.size() != 1 || text.contains("/")) {
            return reader.board();
        }
        int number = number(reader.fields.remove());
        if (number < 0 || number >= starts.size()) {
            throw reader.refuse("give a FEN, or the number of a start from 0 to " + (starts.size() - 1));
        }
        return new FenReader(laws, starts.get(number), warnings).board();
    }

    private ChessBoard board() {
        readMen();
        int turn = turn(next(""));
        long castlingRooks = castlingRooks(next("-"));
        int enPassant = enPassant(next("-"), turn);
        int[] checks = checksGiven();
        int clock = count(next("0"), "halfmove clock");
        int moveNumber = moveNumber(next("1"));
        if (!fields.isEmpty()) {
            throw refuse(quote(fields.remove()) + " follows the move number, which is the last field");
        }
        ChessBoard board = new ChessBoard(
                new Setup(men, turn, castlingRooks, enPassant, checks[WHITE], checks[BLACK], clock, moveNumber), laws);
        long theirKing = board.them() & board.role(KING);
        if (laws.hasCheck() && (Threats.attackers(board, first(theirKing), board.occupied()) & board.us()) != 0) {
            throw refuse(Pieces.side(turn ^ 1) + " is in check, but it is " + Pieces.side(turn) + "'s move");
        }
        return board;
    }

    private String next(String ifMissing) {
        return fields.isEmpty() ? ifMissing : fields.remove();
    }

    private void readMen() {
        fields.poll();
        int[] pieces = Placement.read(Pieces.LAYOUT, text.replace('\u00A0', ' '));
        for (int square = 0; square < pieces.length; square++) {
            if (pieces[square] != Board.EMPTY) {
                men.put(Pieces.colour(pieces[square]), Pieces.role(pieces[square]), square);
            }
        }
        for (Role role : Role.values()) {
            if (!laws.has(role) && men.role(role.ordinal()) != 0) {
                throw refuse("this game has no " + Pieces.name(role.ordinal()) + "s");
            }
        }
        checkMen(WHITE);
        checkMen(BLACK);
    }

    private void checkMen(int colour) {
        int kings = Long.bitCount(men.colour(colour) & men.role(KING));
        if (laws.hasCheck() && kings != 1) {
            throw refuse(Pieces.side(colour) + (kings == 0 ? " has no king" : " has " + kings + " kings"));
        }
        long barred = laws.promotions().isEmpty() ? Squares.onOwnRank(colour, 0) : Squares.BACK_RANKS;
        long strays = men.colour(colour) & men.role(PAWN) & barred;
        if (strays != 0) {
            throw refuse("a " + Pieces.side(colour).id() + " pawn cannot stand on " + Squares.name(first(strays)));
        }
    }

    private int turn(String field) {
        return switch (field) {
            case "w", "W" -> WHITE;
            case "b", "B" -> BLACK;
            case "" -> throw refuse("the side to move is missing: add w or b");
            default -> throw refuse("the side to move is w or b, not " + quote(field));
        };
    }

    private long castlingRooks(String field) {
        long rooks = 0;
        StringBuilder dropped = new StringBuilder();
        for (int i = 0; i < field.length() && !field.equals("-"); i++) {
            char letter = field.charAt(i);
            if (CastlingRights.LETTERS.indexOf(letter) < 0) {
                throw refuse("the castling rights are - or letters such as KQkq, not " + quote(field));
            }
            long rook = CastlingRights.rook(laws.castling(), men, letter);
            long king = men.colour(Character.isUpperCase(letter) ? WHITE : BLACK) & men.role(KING);
            if (rook == 0 || (rooks & ~rook & CastlingRights.wing(king, rook)) != 0) {
                dropped.append(letter);
            } else {
                rooks |= rook;
            }
        }
        if (!dropped.isEmpty()) {
            warnings.accept("dropped the castling rights " + Printable.excerpt(dropped.toString()) + ": "
                    + (laws.castling() == Laws.Castling.NONE
                            ? "this game has no castling"
                            : "the king or the rook is not on its starting square"));
        }
        return rooks;
    }

    private int enPassant(String field, int turn) {
        if (field.equals("-")) {
            return ChessBoard.NO_EN_PASSANT;
        }
        int square = Pieces.LAYOUT.square(field);
        if (square == Layout.NO_SQUARE) {
            throw refuse("the en passant square is - or a square such as e3, not " + quote(field));
        }
        int forward = Squares.forward(turn);
        if (Squares.holds(Squares.onOwnRank(turn, 5), square)
                && Squares.holds(men.colour(turn ^ 1) & men.role(PAWN), square - forward)
                && (men.occupied() & (bit(square) | bit(square + forward))) == 0) {
            return square;
        }
        warnings.accept("dropped the en passant square " + field + ": no pawn can just have passed over it");
        return ChessBoard.NO_EN_PASSANT;
    }

    /** Reads the checks left, as {@code 3+3} in the next field, or those given, as {@code +0+0} in the last. */
    private int[] checksGiven() {
        int goal = laws.checksToWin();
        if (goal == 0 || fields.isEmpty()) {
            return new int[2];
        }
        boolean given = fields.getLast().startsWith("+");
        if (!given && !fields.getFirst().contains("+")) {
            return new int[2];
        }
        String field = given ? fields.removeLast() : fields.removeFirst();
        String[] counts = field.substring(given ? 1 : 0).split("\\+", -1);
        int[] checks = new int[2];
        for (int colour = WHITE; colour <= BLACK; colour++) {
            int count = counts.length == 2 ? number(counts[colour]) : -1;
            if (count < 0 || count > goal) {
                throw refuse("the checks are two numbers from 0 to " + goal + ", as in " + goal + "+" + goal + ", not "
                        + quote(field));
            }
            checks[colour] = given ? count : goal - count;
        }
        if (checks[WHITE] == goal && checks[BLACK] == goal) {
            throw refuse("both sides have given their last check");
        }
        return checks;
    }

    private int moveNumber(String field) {
        int number = count(field, "move number");
        if (number == 0) {
            warnings.accept("the move number 0 is read as 1");
        }
        return Math.max(1, number);
    }

    private int count(String field, String what) {
        int count = number(field);
        if (count < 0) {
            throw refuse("the " + what + " is a whole number of up to " + MOST_DIGITS + " digits, not " + quote(field));
        }
        return count;
    }

    /** Returns the number that a field spells, or -1. */
    private static int number(String field) {
        boolean digits = !field.isEmpty() && field.length() <= MOST_DIGITS;
        for (int i = 0; digits && i < field.length(); i++) {
            digits = field.charAt(i) >= '0' && field.charAt(i) <= '9';
        }
        return digits ? Integer.parseInt(field) : -1;
    }

    private static String quote(String field) {
        return '"' + Printable.excerpt(field) + '"';
    }

    private BadPositionException refuse(String why) {
        return new BadPositionException(text, why);
    }
}
