package org.crownhead.records.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the text around games, such as titles and notes, from the games themselves, and gathers it as comments. */
final class Prose {
    private static final int PREVIEW = 100;
    private static final int LONGEST_TITLED_GAME = 8000;
    private static final int WORDS_TRIED = 3;
    private static final Pattern NUMBERED = Pattern.compile("(?:\\d{1,4}\\s*[.…][.…\\s]*|1\\s+)([^\\s{(!?,]+)");
    private static final Pattern MOVE = Pattern.compile("\\S{0,4}?\\p{L}\\d|\\d\\d?\\s*[-x:]\\s*\\d\\d?(?!\\d)|O-O");
    /** A capital and a few letters that run on into a square, as in {@code Qxd5} or {@code Nb-d2}, are a move. */
    private static final String CAPITALISED = "(?!OOO)\\p{Lu}(?:\\p{L}{5,}|\\p{L}{2,}+(?!\\d|[:×-]\\S))";

    private static final Pattern HEADING =
            Pattern.compile("(?:#+ )?(?:" + CAPITALISED + "|([-=*_#~])\\1\\1)(?!.*\\d\\.\\s*\\S*\\d)");
    private static final Pattern FIRST_MOVE = Pattern.compile("(?<=\\h)1\\.\\h*([^\\s{(!?,]+)");
    private static final Pattern END_OF_PARAGRAPH = Pattern.compile("\\n\\h*[\\n\\[]");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final Source source;
    private final Predicate<String> isFirstMove;
    private List<String> comments = new ArrayList<>();
    private int length;
    private @Nullable Fault excess;

    /** Takes a test of whether a word can be the first move of a game in any variant. */
    Prose(Source source, Predicate<String> isFirstMove) {
        this.source = source;
        this.isFirstMove = isFirstMove;
    }

    /** Gathers what stands before the next game, until there is too much of it. Returns whether there is. */
    boolean readPreface() {
        while (excess == null && isNext()) {
            readPiece();
        }
        return excess != null;
    }

    /** Gathers what stands before the next game, on the current line or on all. */
    void read(boolean thisLineOnly) {
        while (source.skipSpace() != Source.END && !(thisLineOnly && source.startsLine()) && isNext()) {
            readPiece();
        }
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** Hands what has been gathered to a game. */
    void moveTo(DraftBuilder game) {
        if (excess != null) {
            game.fail(excess.line(), excess.cause());
        }
        comments.forEach(game::comment);
        comments = new ArrayList<>();
        length = 0;
        excess = null;
    }

    /** Returns whether a line inside a game, which may lack its result, is a heading or a rule rather than moves. */
    boolean isHeading() {
        return source.startsParagraph()
                && !Words.isDigit(source.peek())
                && HEADING.matcher(firstLine()).lookingAt()
                && ClosingWords.lengthAt(source) == 0;
    }

    private boolean isNext() {
        return source.skipSpace() != Source.END && !TagPair.beginsAt(source) && !beginsMoves();
    }

    private void readPiece() {
        long line = source.line();
        int most = GameLimit.COMMENT.most;
        String text = CommentText.beginsAt(source) ? CommentText.read(source).text() : paragraph(most);
        if (excess == null) {
            length += text.length() + 1;
            comments.add(text);
            if (length > most) {
                excess = new Fault(line, GameLimit.COMMENT.refusal() + " or between games");
                comments.clear();
            }
        }
    }

    private String paragraph(int most) {
        StringBuilder text = new StringBuilder();
        boolean ownLine = source.startsLine();
        do {
            int title = lengthOfTitle();
            if (title > 0) {
                text.append(' ').append(source.text(0, title));
                source.skip(title);
                break;
            }
            source.copyUntil('[', text.append(' '), most);
            while (source.peek() == '[' && !TagPair.beginsAt(source) && text.length() <= most) {
                source.skip(1);
                source.copyUntil('[', text.append('['), most);
            }
        } while (ownLine
                && text.length() <= most
                && isNext()
                && !source.startsParagraph()
                && !CommentText.beginsAt(source));
        return text.toString();
    }

    /**
     * Returns how much text stands before a game that begins on this line, or 0. Moves that are only quoted in a note
     * are told from a game by having no result at the end of their paragraph.
     */
    private int lengthOfTitle() {
        String line = firstLine();
        Matcher move = FIRST_MOVE.matcher(line);
        if (!move.find() || line.lastIndexOf('[', move.start()) >= 0 || !isFirstMove.test(move.group(1))) {
            return 0;
        }
        String[] words = SPACES.split(END_OF_PARAGRAPH.split(source.preview(LONGEST_TITLED_GAME), 2)[0].strip(), -1);
        String last = words[words.length - 1];
        return last.equals("*") || Words.isResult(Words.clean(last))
                ? line.substring(0, move.start()).stripTrailing().length()
                : 0;
    }

    /** A game without tags shows by a number and something like a move, or else by a first move and more like it. */
    private boolean beginsMoves() {
        if (CommentText.beginsAt(source)) {
            return false;
        }
        String ahead = source.preview(PREVIEW);
        Matcher numbered = NUMBERED.matcher(ahead);
        if (numbered.lookingAt()) {
            return MOVE.matcher(ahead.substring(numbered.start(1))).lookingAt() || isFirstMove.test(numbered.group(1));
        }
        String[] words = SPACES.split(firstLine().split("[{(;*]", 2)[0], -1);
        return Arrays.stream(words)
                        .limit(WORDS_TRIED)
                        .allMatch(word -> word.isEmpty() || word.chars().anyMatch(Words::isDigit))
                && isFirstMove.test(Signs.of(Words.clean(words[0])).move());
    }

    private String firstLine() {
        return source.preview(PREVIEW).split("\n", 2)[0];
    }
}
