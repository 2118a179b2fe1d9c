package org.crownhead.records.file;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.crownhead.records.Comments;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.spi.Filing.ResultStyle;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the parts of a game in the order in which a file gives them, and holds it to the {@link GameLimit}. After
 * the first fault it keeps nothing more, so that a parser can simply read on to the next game.
 */
final class DraftBuilder {
    private final LongSupplier line;
    private final long firstLine;
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final Branch main;
    private final Deque<Branch> outer = new ArrayDeque<>();
    private Branch branch;
    private @Nullable String variantId;
    private @Nullable Fault damage;
    private int depth;
    private int moves;
    private int notes;
    private int characters;

    /** Begins a game on the line that is being read. */
    DraftBuilder(LongSupplier line) {
        this.line = line;
        firstLine = line.getAsLong();
        main = new Branch(firstLine);
        branch = main;
    }

    Map<String, String> tags() {
        return tags;
    }

    boolean hasMoves() {
        return moves > 0;
    }

    boolean isInVariation() {
        return depth > 0;
    }

    void variant(String id) {
        variantId = id;
    }

    /** Adds a tag. Of two with one name, the second is kept as a comment. */
    void tag(String name, String value) {
        characters += damage == null ? name.length() + value.length() : 0;
        if (allows(GameLimit.TAG, name.length() + value.length())
                && allows(GameLimit.TAGS, tags.size() + 1)
                && allows(GameLimit.TEXT, characters)) {
            String first = tags.putIfAbsent(name, Printable.line(value));
            if (first != null && !first.equals(value)) {
                comment(name + ": " + value);
            }
        }
    }

    /** Takes the result that ends the moves. If the tag states another, that stands, and this is kept as a comment. */
    void result(String text) {
        Result result = Result.read(text, ResultStyle.ONE_POINT);
        String stated = tags.getOrDefault(Tags.RESULT, "").strip();
        if (result == Result.UNKNOWN || result == Result.read(stated, ResultStyle.ONE_POINT)) {
            return;
        }
        if (stated.isEmpty() || stated.equals("*") || stated.equals("?")) {
            tags.put(Tags.RESULT, text);
        } else {
            comment(text);
        }
    }

    void move(String text) {
        moves = Math.min(moves, GameLimit.MOVES.most) + 1;
        if (allows(GameLimit.MOVES, moves) && allows(GameLimit.MOVE, text.length())) {
            branch.move(text, line.getAsLong());
        }
    }

    void glyph(int glyph) {
        if (allowsNote(0)) {
            branch.glyph(glyph);
        }
    }

    void comment(String text) {
        if (allows(GameLimit.COMMENT, text.length()) && allowsNote(text.length())) {
            branch.comment(text);
        }
    }

    void clock(Duration left) {
        if (damage == null) {
            branch.clock(left);
        }
    }

    void openVariation() {
        if (allows(GameLimit.DEPTH, ++depth)) {
            outer.push(branch);
            branch = new Branch(line.getAsLong());
        }
    }

    void closeVariation() {
        if (depth == 0) {
            fail("a ) closes no variation");
            return;
        }
        depth--;
        if (damage == null) {
            Branch variation = branch;
            branch = outer.pop();
            if (!branch.adopt(variation)) {
                fail(variation.line(), "a variation stands before the move that it replaces");
            }
        }
    }

    void fail(String cause) {
        fail(line.getAsLong(), cause);
    }

    void fail(long where, String cause) {
        if (damage == null) {
            damage = new Fault(
                    where,
                    cause + main.lastMove().map(move -> ", after " + move).orElse(""));
        }
    }

    Draft build() {
        if (depth > 0) {
            fail(branch.line(), "a variation is not closed by )");
        }
        return new Draft(
                firstLine,
                variantId,
                Collections.unmodifiableMap(tags),
                Comments.tidy(main.opening()),
                main.plies(),
                ply -> main.lineOf(ply).orElse(firstLine),
                characters + moves + notes,
                damage);
    }

    private boolean allowsNote(int length) {
        return damage == null && allows(GameLimit.NOTES, ++notes) && allows(GameLimit.TEXT, characters += length);
    }

    private boolean allows(GameLimit limit, int amount) {
        if (amount > limit.most && damage == null) {
            fail(limit.refusal());
        }
        return damage == null;
    }
}
