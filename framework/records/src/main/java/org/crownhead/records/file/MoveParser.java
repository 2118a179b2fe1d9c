package org.crownhead.records.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.records.Ply;
import org.crownhead.records.Tags;
import org.crownhead.text.Printable;

/** Reads the moves of one game in PGN or PDN, with their numbers, notes and variations, a token at a time. */
final class MoveParser {
    private static final String DOUBLE_FORFEIT = "0-0";
    /** The glyph for which old PDN puts an asterisk on a move. */
    private static final int FORCED = 7;

    private static final Pattern SET_UP = Pattern.compile("/\\s*+FEN\\s*+\"([^\"]*+)\"\\s*+/");

    private final Source source;
    private final DraftBuilder game;
    private boolean numbersHaveDots;
    private boolean afterNumber;
    private boolean isOver;

    MoveParser(Source source, DraftBuilder game) {
        this.source = source;
        this.game = game;
    }

    /** Returns whether the result has been read. */
    boolean isOver() {
        return isOver;
    }

    /** Reads the token at the source's place, passing at least one character. */
    void readToken() {
        int c = source.peek();
        if (CommentText.beginsAt(source)) {
            comment();
            return;
        }
        switch (c) {
            case '$' -> glyph();
            case '"' -> quotedMove();
            case '/' -> setUpOrWord();
            case '(', ')', '*', '}', '[', ']' -> {
                source.skip(1);
                mark((char) c);
            }
            default -> {
                if (!number()) {
                    word();
                }
            }
        }
    }

    private void mark(char c) {
        switch (c) {
            case '(' -> game.openVariation();
            case ')' -> game.closeVariation();
            case '*' -> result("*");
            default -> game.fail("a " + c + " stands outside any tag or comment");
        }
    }

    private void comment() {
        long line = source.line();
        CommentText comment = CommentText.read(source);
        if (comment.isClosed()) {
            game.comment(comment.text());
        } else {
            game.fail(line, "a comment is not closed by }");
            isOver = true;
        }
    }

    private void glyph() {
        int end = Words.endOfDigits(source, 1);
        String digits = source.text(1, end);
        if (digits.isEmpty() || digits.length() > 3 || Integer.parseInt(digits) > Ply.LAST_GLYPH) {
            game.fail("$" + Printable.excerpt(digits) + " is no glyph: they run from $0 to $" + Ply.LAST_GLYPH);
        } else {
            game.glyph(Integer.parseInt(digits));
        }
        source.skip(end);
    }

    /** A variant's move that could be taken for something else, such as a result, stands in quotation marks. */
    private void quotedMove() {
        int end = 1;
        while (source.peek(end) != '"') {
            if (source.peek(end) == '\n' || source.peek(end) == Source.END) {
                game.fail("a quotation mark is not closed");
                source.skip(end);
                return;
            }
            end += source.peek(end) == '\\' && (source.peek(end + 1) == '"' || source.peek(end + 1) == '\\') ? 2 : 1;
        }
        move(TagPair.unescape(source.text(1, end)));
        source.skip(end + 1);
    }

    /** Passes a move number or its dots, if that is what comes next. The position, not the file, numbers the moves. */
    private boolean number() {
        int digits = Words.endOfDigits(source, 0);
        int dots = digits == 0 ? 0 : Words.endOfGap(source, digits);
        int end = dots;
        while (Words.isDot(source.peek(end))) {
            end++;
        }
        if (end > dots && !(digits == 1 && source.peek() == '0')) {
            numbersHaveDots |= digits > 0 && end == dots + 1 && source.peek(dots) == '.';
        } else if (dots > digits && isBareNumber(dots)) {
            end = digits;
        } else {
            return false;
        }
        source.skip(end);
        afterNumber = true;
        return true;
    }

    /** Tells the number in {@code 1 e4} from a move that is a number, which is followed by another or by no move. */
    private boolean isBareNumber(int next) {
        if (numbersHaveDots || afterNumber || Words.endsWord(source.peek(next))) {
            return false;
        }
        int end = Words.endOfWord(source, next);
        int digits = Words.endOfDigits(source, next);
        String word = source.text(next, end);
        if (digits > next) {
            return digits < end && !Words.isDot(source.peek(digits)) && !Words.isResult(word);
        }
        boolean continuesCapture = word.charAt(0) == 'x' && Words.endOfDigits(source, next + 1) == end;
        return !continuesCapture && word.chars().anyMatch(Character::isLetter);
    }

    private void word() {
        int length = Words.endOfWord(source, 0);
        String word = Words.clean(source.text(0, length));
        int closing;
        if (Words.isOrdinaryMove(word)) {
            move(word);
        } else if (Words.isResult(word) || isDoubleForfeit(word, length)) {
            result(word);
        } else if ((closing = ClosingWords.lengthAt(source)) > 0) {
            length = closing;
            game.comment(source.text(0, length));
        } else {
            Signs signs = Signs.of(word);
            if (!Words.isFiller(Words.clean(signs.move()))) {
                move(Words.isNullMove(signs.move()) ? Ply.NULL_MOVE : signs.move());
            }
            for (int i = 0; i < signs.glyphs().size(); i++) {
                game.glyph(signs.glyphs().get(i));
            }
        }
        source.skip(length);
        if (source.peek() == '*' && !isOver && !endsGame(1)) {
            game.glyph(FORCED);
            source.skip(1);
        }
    }

    /** PDN can set a position up among the moves. A record has one starting position, so it must come first. */
    private void setUpOrWord() {
        Matcher setUp = SET_UP.matcher(source.preview(GameLimit.TAG.most));
        if (!setUp.lookingAt()) {
            word();
            return;
        }
        if (game.hasMoves() || game.isInVariation() || game.tags().containsKey(Tags.FEN)) {
            game.fail("a game cannot go on from a second position, as /FEN asks");
        } else {
            game.tag(Tags.FEN, setUp.group(1));
        }
        source.skip(setUp.end());
    }

    /** {@code 0-0} is a move, unless the tag gives it as the result and nothing follows it. */
    private boolean isDoubleForfeit(String word, int length) {
        return word.equals(DOUBLE_FORFEIT) && word.equals(game.tags().get(Tags.RESULT)) && endsGame(length);
    }

    private boolean endsGame(int ahead) {
        int next = source.peek(Words.endOfGap(source, ahead));
        return next == '[' || next == Source.END || Source.isSpace(next);
    }

    private void move(String text) {
        game.move(text);
        afterNumber = false;
    }

    private void result(String text) {
        if (!game.isInVariation()) {
            game.result(text);
            isOver = true;
        } else if (!text.equals("*")) {
            game.comment(text);
        }
    }
}
