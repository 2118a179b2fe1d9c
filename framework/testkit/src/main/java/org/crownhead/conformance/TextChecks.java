package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import org.crownhead.game.Position;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveException;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.text.Printable;
import org.crownhead.text.Thrown;

/** The obligations of {@link Notation} on the text of positions and moves. */
final class TextChecks {
    private static final String RESERVED = ".;$*!?\"{}()[]";
    private static final List<String> NONSENSE =
            List.of("", "?", "0", "a", "z99-z0", "99999999999999999999", "\u00e9 /:");
    private static final int PLIES_BETWEEN_NONSENSE = 16;

    /** Reading a move may mean writing every other, so fewer are read where there are more. */
    private static final int READS_TIMES_MOVES = 256;

    private TextChecks() {}

    static <B extends Board> void positions(Walk<B> walk) {
        walk.forEachPosition(() -> {
            String text = walk.position().text();
            require(!text.isBlank() && text.equals(Printable.line(text)), "a position's text must be one line");
            String quoted = "\"" + text + "\"";
            Position<B> read = Position.read(walk.variant(), text, warning -> {
                throw new Violation("reading " + quoted + " back gave a warning: " + warning);
            });
            require(read.text().equals(text), () -> quoted + " reads back as \"" + read.text() + "\"");
            Snapshot original = walk.snapshot();
            Snapshot reread = walk.snapshotOf(read);
            boolean omits = walk.variant().notation().omitsState(walk.board());
            original.visibleDifference(reread)
                    .or(() -> original.differenceInMoves(reread).filter(what -> !omits))
                    .ifPresent(what -> {
                        throw new Violation(quoted + " reads back to a position that differs in " + what);
                    });
            require(read.moveNumber() >= 1, () -> "moveNumber gives " + read.moveNumber() + ", but begins at 1");
            if (walk.ply() % PLIES_BETWEEN_NONSENSE == 0) {
                NONSENSE.forEach(nonsense -> requireCleanAnswerToPosition(walk, nonsense));
                requireCleanAnswerToPosition(
                        walk, text.substring(0, walk.random().nextInt(text.length())));
            }
        });
    }

    static <B extends Board> void moves(Walk<B> walk) {
        walk.forEachPosition(() -> {
            requireOwnTexts(walk, "writeMove", walk.position()::writeMove);
            requireOwnTexts(walk, "writeEngineMove", walk.position()::writeEngineMove);
            if (walk.legal().length == 0) {
                return;
            }
            walk.forSomeMoves(Math.max(1, READS_TIMES_MOVES / walk.legal().length), move -> {
                String text = walk.name(move);
                String forEngines = walk.position().writeEngineMove(move);
                requireReadsBack(walk, move, text);
                if (!forEngines.equals(text)) {
                    requireReadsBack(walk, move, forEngines);
                }
            });
            if (walk.ply() == 0) {
                NONSENSE.forEach(nonsense -> requireCleanAnswerToMove(walk, nonsense));
            }
        });
    }

    private static void requireOwnTexts(Walk<?> walk, String method, LongFunction<String> write) {
        Set<String> texts = new HashSet<>();
        for (long move : walk.legal()) {
            String text = write.apply(move);
            require(text != null && !text.isEmpty(), () -> method + " gives a move no text");
            require(
                    text.chars().noneMatch(TextChecks::isReserved),
                    () -> method + " gives \"" + text + "\", but game files reserve white space and " + RESERVED);
            require(texts.add(text), () -> method + " writes two moves as " + text);
        }
    }

    private static boolean isReserved(int c) {
        return Character.isSpaceChar(c) || Character.isISOControl(c) || RESERVED.indexOf(c) >= 0;
    }

    private static void requireReadsBack(Walk<?> walk, long move, String text) {
        try {
            long read = read(walk, text);
            require(read == move, () -> text + " reads back as " + walk.name(read));
        } catch (MoveException e) {
            throw new Violation("readMove refuses what was written: " + e.getMessage());
        }
    }

    private static <B extends Board> long read(Walk<B> walk, String text) {
        MoveList legal = new MoveList();
        Arrays.stream(walk.legal()).forEach(legal::add);
        long move = walk.variant().notation().readMove(walk.board(), legal, text);
        require(Arrays.equals(legal.toArray(), walk.legal()), "readMove changed the list of legal moves");
        require(walk.isLegal(move), () -> "readMove reads \"" + text + "\" as a move that is not legal");
        return move;
    }

    private static void requireCleanAnswerToMove(Walk<?> walk, String text) {
        requireOnly(MoveException.class, "readMove", text, () -> read(walk, text));
    }

    private static void requireCleanAnswerToPosition(Walk<?> walk, String text) {
        requireOnly(
                BadPositionException.class,
                "readPosition",
                text,
                () -> Position.read(walk.variant(), text, warning -> {}).text());
    }

    private static void requireOnly(
            Class<? extends RuntimeException> refusal, String method, String text, Runnable read) {
        try {
            read.run();
        } catch (Violation e) {
            throw e;
        } catch (RuntimeException e) {
            require(
                    refusal.isInstance(e),
                    () -> method + " must refuse \"" + text + "\" with a " + refusal.getSimpleName() + ", but threw "
                            + Thrown.describe(e));
        }
    }
}
