package org.crownhead.records.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.Letters;
import org.crownhead.records.Ply;
import org.crownhead.records.Tags;
import org.crownhead.records.Variation;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.MoveException;
import org.jspecify.annotations.Nullable;

/** Plays every line of a draft as far as it is legal, taking no account of draws, and notes the first fault. */
final class Replay {
    private final Variant<?> variant;
    private final Draft draft;
    private final UnaryOperator<String> letters;
    private final Readings readings;
    private final boolean respells;
    private final List<String> warnings = new ArrayList<>();
    private List<Ply> respelled = List.of();
    private @Nullable Position<?> position;
    private int plies;
    private @Nullable Fault fault;

    private Replay(Variant<?> variant, Draft draft, Letters letters, boolean respells) {
        this.variant = variant;
        this.draft = draft;
        this.letters = letters.reader(variant);
        this.readings = new Readings(this.letters);
        this.respells = respells;
    }

    static Replay check(Variant<?> variant, Draft draft, Letters letters) {
        return new Replay(variant, draft, letters, false).run();
    }

    /** Also rewrites each move as the variant does, which costs as much again. */
    static Replay respell(Variant<?> variant, Draft draft, Letters letters) {
        return new Replay(variant, draft, letters, true).run();
    }

    /** Returns the position after the legal moves of the main line, or null if the starting position is bad. */
    @Nullable
    Position<?> position() {
        return position;
    }

    int plies() {
        return plies;
    }

    @Nullable
    Fault fault() {
        return fault;
    }

    List<String> warnings() {
        return warnings;
    }

    /** Returns the main line after {@link #respell}. Moves that could not be played stay as they were. */
    List<Ply> respelled() {
        return respelled;
    }

    private Replay run() {
        try {
            Position<?> start = Tags.start(variant, draft.tags(), warnings::add);
            position = start;
            respelled = line(start, draft.plies(), 0, true);
        } catch (BadPositionException e) {
            fault = new Fault(draft.line(), "the FEN tag holds a " + e.getMessage());
            respelled = unplayed(draft.plies());
        }
        return this;
    }

    /** Plays a line whose first move has the index {@code first}. Only the main line stays on the board. */
    private List<Ply> line(Position<?> start, List<Ply> line, int first, boolean isMain) {
        List<Ply> written = new ArrayList<>();
        Position<?> board = start;
        int onStart = 0;
        int done = 0;
        for (; done < line.size(); done++) {
            Ply ply = line.get(done);
            if (!isMain && readings.isSkip(board, ply)) {
                Position<?> turned = NullMove.after(board).orElse(null);
                if (turned == null) {
                    break;
                }
                branch(board, ply, Ply.NULL_MOVE, first + done, written);
                board = turned;
                continue;
            }
            long move;
            try {
                move = read(board, line, done);
            } catch (MoveException e) {
                note(ply, first + done, isMain, e);
                break;
            }
            branch(board, ply, respells ? board.writeMove(move) : ply.move(), first + done, written);
            board.board().make(move);
            onStart += board.equals(start) ? 1 : 0;
        }
        if (isMain) {
            plies = done;
        }
        for (int i = 0; !isMain && i < onStart; i++) {
            start.board().unmake();
        }
        if (respells) {
            written.addAll(unplayed(line.subList(done, line.size())));
        }
        return written;
    }

    private long read(Position<?> board, List<Ply> line, int index) {
        if (readings.isSkip(board, line.get(index))) {
            throw new IllegalMoveException(Ply.NULL_MOVE, "a turn can be skipped only in a variation");
        }
        return readings.choose(board, line, index);
    }

    /** Plays the variations of a move from the position before it, and adds the move to what is written. */
    private void branch(Position<?> board, Ply ply, String text, int index, List<Ply> written) {
        if (respells) {
            written.add(rewrite(ply, text, line -> line(board, line, index, false)));
            return;
        }
        for (int i = 0; i < ply.variations().size(); i++) {
            line(board, ply.variations().get(i).plies(), index, false);
        }
    }

    private List<Ply> unplayed(List<Ply> line) {
        List<Ply> kept = new ArrayList<>();
        for (Ply ply : line) {
            kept.add(rewrite(ply, letters.apply(ply.move()), this::unplayed));
        }
        return kept;
    }

    private static Ply rewrite(Ply ply, String move, UnaryOperator<List<Ply>> lines) {
        List<Variation> variations = new ArrayList<>();
        for (Variation variation : ply.variations()) {
            variations.add(new Variation(variation.before(), lines.apply(variation.plies()), variation.after()));
        }
        return new Ply(move, ply.glyphs(), ply.comments(), ply.clock(), variations);
    }

    private void note(Ply ply, int index, boolean isMain, MoveException e) {
        if (fault == null) {
            String number = Numbering.from(Tags.start(variant, draft.tags(), warning -> {}))
                    .of(index);
            fault = new Fault(
                    draft.lines().applyAsLong(ply),
                    (isMain ? "move " : "in a variation, move ") + number + " " + e.getMessage());
        }
    }
}
