package org.crownhead.records.syntax;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.crownhead.records.Comments;
import org.crownhead.records.SetupCommand;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link ParsedGame} from its parts in file order, and enforces each {@link GameLimit}. After the first
 * error it ignores all input, so that a parser can read on to the next game.
 */
public final class ParsedGameBuilder {
    private static final int MAX_WARNINGS = 20;
    private static final int FIRST_MOVES = 40;

    private final LongSupplier line;
    private final long firstLine;
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final LineBuilder mainLine;
    private final Deque<LineBuilder> enclosing = new ArrayDeque<>();
    private final List<GameError> warnings = new ArrayList<>();
    private final List<GameError> doubts = new ArrayList<>();
    private LineBuilder current;
    private @Nullable String variantId;
    private @Nullable GameError syntaxError;
    private int depth;
    private int moves;
    private int annotations;
    private int characters;

    /** Begins a game on the line that is being read. */
    public ParsedGameBuilder(LongSupplier line) {
        this.line = line;
        firstLine = line.getAsLong();
        mainLine = new LineBuilder(firstLine);
        current = mainLine;
    }

    /** Returns the tags so far, which the caller may change. */
    public Map<String, String> tags() {
        return tags;
    }

    public long firstLine() {
        return firstLine;
    }

    /** Returns the first moves of the main line, enough to tell what kind of game it is. */
    public Stream<String> firstMoves() {
        return mainLine.moves().limit(FIRST_MOVES);
    }

    /** Returns the latest move of the main line. */
    public Optional<String> lastMove() {
        return mainLine.lastMove();
    }

    public boolean hasMoves() {
        return moves > 0;
    }

    public boolean isInVariation() {
        return depth > 0;
    }

    public void variant(String id) {
        variantId = id;
    }

    /** Adds a tag. Of two with one name, the second is kept as a comment. */
    public void tag(String name, String value) {
        characters += syntaxError == null ? name.length() + value.length() : 0;
        if (checkLimit(GameLimit.TAG, name.length() + value.length())
                && checkLimit(GameLimit.TAGS, tags.size() + 1)
                && checkLimit(GameLimit.TEXT, characters)) {
            String first = tags.putIfAbsent(name, Printable.line(value));
            if (first != null && !first.equals(Printable.line(value))) {
                warn("a second " + name + " tag, \"" + Printable.excerpt(value) + "\", is kept only as a comment");
                comment(name + ": " + value);
            }
        }
    }

    public void move(String text) {
        moves = Math.min(moves, GameLimit.MOVES.max) + 1;
        boolean fits = SetupCommand.is(text)
                ? checkLimit(GameLimit.TAG, text.length()) && checkAnnotationLimits(text.length())
                : checkLimit(GameLimit.MOVE, text.length());
        if (fits && checkLimit(GameLimit.MOVES, moves)) {
            current.move(text, line.getAsLong());
        }
    }

    public void glyph(int glyph) {
        if (checkAnnotationLimits(0)) {
            current.glyph(glyph);
        }
    }

    public void comment(String text) {
        if (checkLimit(GameLimit.COMMENT, text.length()) && checkAnnotationLimits(text.length())) {
            current.comment(text);
        }
    }

    public void clock(Duration left) {
        if (syntaxError == null) {
            current.clock(left);
        }
    }

    public void openVariation() {
        if (checkLimit(GameLimit.DEPTH, ++depth)) {
            enclosing.push(current);
            current = new LineBuilder(line.getAsLong());
        }
    }

    public void closeVariation() {
        if (depth == 0) {
            fail("a ) closes no variation");
            return;
        }
        depth--;
        if (syntaxError == null) {
            LineBuilder variation = current;
            current = enclosing.pop();
            endLine(variation);
            current.addVariation(variation);
        }
    }

    public void warn(String cause) {
        warn(line.getAsLong(), cause);
    }

    /** Notes text that was kept, but perhaps not as it was meant. */
    public void warn(long lineNumber, String cause) {
        note(warnings, lineNumber, cause);
    }

    /** Notes a doubt that a termination marker dispels. */
    public void warnUnlessFinished(long lineNumber, String cause) {
        note(doubts, lineNumber, cause);
    }

    public void fail(String cause) {
        fail(line.getAsLong(), cause);
    }

    public void fail(long lineNumber, String cause) {
        if (syntaxError == null) {
            syntaxError = new GameError(
                    lineNumber,
                    cause
                            + mainLine.lastMove()
                                    .map(move -> ", after " + Printable.excerpt(move))
                                    .orElse(""));
        }
    }

    /** Takes whether the game ends in a termination marker, and the offset at which its text ends. */
    public ParsedGame build(boolean isFinished, long end) {
        if (depth > 0) {
            fail(current.line(), "a variation is not closed by )");
        }
        endLine(mainLine);
        if (!isFinished) {
            doubts.forEach(doubt -> warn(doubt.line(), doubt.cause()));
        }
        return new ParsedGame(
                firstLine,
                end,
                variantId,
                Collections.unmodifiableMap(tags),
                Comments.tidy(mainLine.leadingComments()),
                mainLine.plies(),
                ply -> mainLine.lineOf(ply).orElse(firstLine),
                characters + moves + annotations,
                List.copyOf(warnings),
                syntaxError);
    }

    private void endLine(LineBuilder ended) {
        ended.strayVariation().ifPresent(stray -> fail(stray.line(), "a variation has no move to replace"));
    }

    private void note(List<GameError> notes, long lineNumber, String cause) {
        if (syntaxError == null && notes.size() < MAX_WARNINGS) {
            notes.add(new GameError(lineNumber, cause));
        }
    }

    private boolean checkAnnotationLimits(int length) {
        return syntaxError == null
                && checkLimit(GameLimit.NOTES, ++annotations)
                && checkLimit(GameLimit.TEXT, characters += length);
    }

    private boolean checkLimit(GameLimit limit, int amount) {
        if (amount > limit.max && syntaxError == null) {
            fail(limit.message());
        }
        return syntaxError == null;
    }
}
