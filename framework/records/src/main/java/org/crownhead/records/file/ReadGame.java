package org.crownhead.records.file;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Letters;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.spi.Filing.ResultStyle;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One game of a file, good or bad. Its tags, variant and result cost nothing to ask for; its moves are replayed when
 * something that depends on them is first wanted. It belongs to one thread at a time.
 */
public final class ReadGame {
    private final String file;
    private final long number;
    private final Draft draft;
    private final Letters letters;
    private final @Nullable Variant<?> variant;
    private final @Nullable Fault unknownVariant;
    private @Nullable Replay replay;

    ReadGame(
            String file,
            long number,
            Draft draft,
            Letters letters,
            @Nullable Variant<?> variant,
            @Nullable Fault unknownVariant) {
        this.file = file;
        this.number = number;
        this.draft = draft;
        this.letters = letters;
        this.variant = variant;
        this.unknownVariant = unknownVariant;
    }

    /** Returns its place in the file, counted from 1. */
    public long number() {
        return number;
    }

    /** Returns where it begins, as errors word it: {@code games.pgn, line 40, game 3}. */
    public String place() {
        return place(draft.line());
    }

    /** Returns its tags as written, with a {@code Result} added if only the end of the moves gave one. */
    public Map<String, String> tags() {
        return draft.tags();
    }

    /** Returns its variant, unless it names one that is not installed or is too damaged to tell. */
    public Optional<Variant<?>> variant() {
        return Optional.ofNullable(variant);
    }

    /** Returns the result that it states, read in its variant's style. */
    public Result result() {
        ResultStyle style =
                variant == null ? ResultStyle.ONE_POINT : variant.filing().results();
        return Result.read(tags().getOrDefault(Tags.RESULT, ""), style);
    }

    /** Returns whether some of its text could not be read at all, as when a comment is never closed. */
    public boolean isDamaged() {
        return draft.damage() != null;
    }

    /** Returns the first thing that is wrong with it, naming the file, the line, the move and the cause. */
    public Optional<String> error() {
        return replay().map(Replay::fault)
                .or(() -> Optional.ofNullable(draft.damage()))
                .or(() -> Optional.ofNullable(unknownVariant))
                .map(this::describe);
    }

    /** Returns what was mended in its starting position. */
    public List<String> warnings() {
        return replay().map(Replay::warnings).orElse(List.of()).stream()
                .map(warning -> place() + ": " + warning)
                .toList();
    }

    /** Returns how many moves of its main line are legal. */
    public int plies() {
        return replay().map(Replay::plies).orElse(0);
    }

    /** Returns a copy of the position after the legal moves of its main line, unless it has no starting position. */
    public Optional<Position<?>> position() {
        return replay().map(Replay::position).map(Position::copy);
    }

    /**
     * Returns its record, with every move spelt as its variant writes it.
     *
     * @throws BadInputException if it has an {@link #error}
     */
    public GameRecord record() {
        Sheet sheet = sheet();
        Optional<String> error = error();
        if (error.isPresent()) {
            throw new BadInputException(error.get());
        }
        return new GameRecord(variant().orElseThrow(), sheet.tags(), sheet.comments(), sheet.plies());
    }

    Sheet sheet() {
        Fault damage = draft.damage();
        if (damage != null) {
            throw new BadInputException(error().orElseThrow());
        }
        if (variant != null) {
            replay = Replay.respell(variant, draft, letters);
            // A game that fails before its first move may well be of another variant, and must not be labelled.
            if (replay.fault() == null || replay.plies() > 0) {
                return new Sheet(variant, variant.info().id(), tags(), draft.comments(), replay.respelled());
            }
        }
        return new Sheet(null, draft.variantId(), tags(), draft.comments(), draft.plies());
    }

    private Optional<Replay> replay() {
        if (replay == null && variant != null) {
            replay = Replay.check(variant, draft, letters);
        }
        return Optional.ofNullable(replay);
    }

    private String describe(Fault fault) {
        return place(fault.line()) + ": " + fault.cause();
    }

    private String place(long line) {
        return file + ", line " + line + ", game " + number;
    }
}
