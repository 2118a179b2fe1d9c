package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BISHOP;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.QUEEN;
import static org.crownhead.chess.Pieces.ROOK;

import org.crownhead.spi.MalformedMoveException;

/**
 * Takes the text of one move apart, in any of the ways that people write algebraic notation. It reads from the end,
 * since only there is it certain what a letter or a digit stands for.
 */
final class MoveScanner {
    private static final int ABSENT = -1;
    private static final char CYRILLIC_X = '\u0445';

    private final String text;
    /** How much of the text is still unread. */
    private int end;

    private MoveScanner(String text) {
        this.text = text;
        this.end = text.length();
    }

    static WrittenMove scan(String text) {
        MoveScanner scanner = new MoveScanner(text);
        scanner.skipRemarks();
        return isNought(scanner.last()) ? scanner.castle() : scanner.step();
    }

    private void skipRemarks() {
        skipSigns();
        if (!isRank(last()) && (take("e.p.") || take("e.p") || take("e. p.") || take("ep"))) {
            skipSigns();
        }
    }

    private void skipSigns() {
        while (isSign(last())) {
            end--;
        }
    }

    private WrittenMove castle() {
        int noughts = 0;
        for (; isNought(last()) || isDash(last()); end--) {
            noughts += isNought(last()) ? 1 : 0;
        }
        if (end > 0 || noughts < 2 || noughts > 3) {
            throw malformed();
        }
        return new WrittenMove.Castle(noughts == 2);
    }

    private WrittenMove step() {
        int promotion = promotion();
        int toRank = rank();
        int toFile = file();
        while (isLink(last())) {
            end--;
        }
        int fromRank = rank();
        int fromFile = startsWithBishop(fromRank, toFile) ? ABSENT : file();
        while (isSelector(last())) {
            end--;
        }
        int role = end == 1 ? role(text.charAt(--end)) : NO_ROLE;
        if (end > 0 || toFile == ABSENT || (role == NO_ROLE && !startsWithSquare())) {
            throw malformed();
        }
        if (role == NO_ROLE && (fromFile == ABSENT || fromRank == ABSENT)) {
            role = PAWN;
        }
        if (toRank == ABSENT && (role != PAWN || fromFile == ABSENT || Math.abs(fromFile - toFile) != 1)) {
            throw malformed();
        }
        // A pawn that changes file must say which it comes from.
        long origins = squares(role == PAWN && fromFile == ABSENT ? toFile : fromFile, fromRank);
        return new WrittenMove.Step(role, origins, squares(toFile, toRank), promotion);
    }

    /** Reads the end of {@code e8=Q}, {@code e8Q}, {@code e8(Q)}, {@code e8/Q} or {@code e7e8q}. */
    private int promotion() {
        if (isRank(last())) {
            return NO_ROLE;
        }
        int before = end;
        take(")");
        int role = role(last());
        if (role != NO_ROLE) {
            end--;
            if (take("=") || take("(") || take("/") || isRank(last())) {
                return role;
            }
        }
        end = before;
        return NO_ROLE;
    }

    /**
     * A capital B is a bishop unless the squares are in capitals too; a small one is where no b-pawn could be meant.
     */
    private boolean startsWithBishop(int fromRank, int toFile) {
        if (end != 1) {
            return false;
        }
        if (last() == 'B') {
            return fromRank == ABSENT || !isInCapitals();
        }
        return last() == 'b' && fromRank == ABSENT && toFile != 0 && toFile != 2;
    }

    private boolean isInCapitals() {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 'a' && text.charAt(i) <= 'h') {
                return false;
            }
        }
        return true;
    }

    private boolean startsWithSquare() {
        return fileOf(text.charAt(0)) != ABSENT;
    }

    private int rank() {
        return isRank(last()) ? text.charAt(--end) - '1' : ABSENT;
    }

    private int file() {
        int file = fileOf(last());
        end -= file == ABSENT ? 0 : 1;
        return file;
    }

    private boolean take(String suffix) {
        boolean found = text.startsWith(suffix, end - suffix.length());
        end -= found ? suffix.length() : 0;
        return found;
    }

    private char last() {
        return end > 0 ? text.charAt(end - 1) : 0;
    }

    private MalformedMoveException malformed() {
        return new MalformedMoveException(text, "write it like e4, Nf3, exd5, O-O, e8=Q or g1f3");
    }

    private static long squares(int file, int rank) {
        return (file == ABSENT ? Squares.ALL : Squares.onFile(file))
                & (rank == ABSENT ? Squares.ALL : Squares.onRank(rank));
    }

    private static int role(char letter) {
        return switch (letter) {
            case 'P', 'p', '♙', '♟' -> PAWN;
            case 'N', 'n', '♘', '♞' -> KNIGHT;
            case 'B', 'b', '♗', '♝' -> BISHOP;
            case 'R', 'r', '♖', '♜' -> ROOK;
            case 'Q', 'q', '♕', '♛' -> QUEEN;
            case 'K', 'k', '♔', '♚' -> KING;
            default -> NO_ROLE;
        };
    }

    private static int fileOf(char c) {
        if (c >= 'a' && c <= 'h') {
            return c - 'a';
        }
        if (c >= 'A' && c <= 'H') {
            return c - 'A';
        }
        // The Cyrillic letters that look like a, c and e.
        return switch (c) {
            case '\u0430' -> 0;
            case '\u0441' -> 2;
            case '\u0435' -> 4;
            default -> ABSENT;
        };
    }

    private static boolean isRank(char c) {
        return c >= '1' && c <= '8';
    }

    /** The last is the Cyrillic letter. */
    private static boolean isNought(char c) {
        return c == 'O' || c == '0' || c == 'o' || c == '\u041E';
    }

    /** The hyphen, and the dashes and the minus sign that a word processor makes of it. */
    private static boolean isDash(char c) {
        return c == '-' || (c >= '\u2010' && c <= '\u2015') || c == '\u2212';
    }

    private static boolean isLink(char c) {
        return c == 'x' || c == 'X' || c == CYRILLIC_X || c == '×' || c == ':' || c == ' ' || isDash(c);
    }

    /** What may follow a figurine, unseen, to choose how it is drawn. */
    private static boolean isSelector(char c) {
        return c == '\uFE0E' || c == '\uFE0F';
    }

    private static boolean isSign(char c) {
        return switch (c) {
            case '+', '#', '!', '?', '†', '‡', ':', ' ' -> true;
            default -> false;
        };
    }
}
