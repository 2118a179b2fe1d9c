package org.crownhead.records.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.crownhead.annotation.Internal;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Letters;
import org.crownhead.records.Ply;
import org.crownhead.records.Points;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.records.detection.VariantChoice;
import org.crownhead.records.replay.GameReplay;
import org.crownhead.records.replay.Occurrence;
import org.crownhead.records.syntax.ExportedGame;
import org.crownhead.records.syntax.GameError;
import org.crownhead.records.syntax.ParsedGame;
import org.crownhead.spi.Filing.ResultStyle;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One game of a file, good or bad. Its moves are replayed lazily, on the first call that depends on them, which its tags,
 * variant and result do not. Not thread-safe.
 */
public final class ReadGame {
    private final String file;
    private final long number;
    private final ParsedGame parsed;
    private final Letters letters;
    private final @Nullable Variant<?> variant;
    private final VariantChoice choice;
    private @Nullable GameReplay replay;

    ReadGame(String file, long number, ParsedGame parsed, Letters letters, VariantChoice choice) {
        this.file = file;
        this.number = number;
        this.parsed = parsed;
        this.letters = letters;
        this.variant = choice.variant();
        this.choice = choice;
        this.replay = choice.replay();
    }

    /** Returns its place in the file, counted from 1. */
    public long number() {
        return number;
    }

    /** Returns where it begins, as in errors: {@code games.pgn, line 40, game 3}. */
    public String place() {
        return place(parsed.line());
    }

    /** Returns how many characters of the text belong to it or to earlier games. A line end counts as one. */
    @Internal
    public long textEnd() {
        return parsed.end();
    }

    /** Returns its tags as written, with a {@code Result} added if only the end of the moves gave one. */
    public Map<String, String> tags() {
        return parsed.tags();
    }

    /** Returns its variant, unless it names one that is not installed or is too damaged to tell. */
    public Optional<Variant<?>> variant() {
        return Optional.ofNullable(variant);
    }

    /** Returns the variants that it may be of instead: none unless its {@link #variant} is a doubtful guess. */
    public List<Variant<?>> alternatives() {
        return choice.alternatives();
    }

    /** Returns whether its {@link #error} is that of an earlier game, which named the same unknown variant. */
    @Internal
    public boolean isErrorRepeated() {
        return choice.isErrorRepeated() && !isDamaged();
    }

    /** Returns the result that it states, read in its variant's style. */
    public Result result() {
        return points().map(Points::result).orElse(Result.UNKNOWN);
    }

    /** Returns what its result gives each side, even one such as {@code 1/2-0}, unless it has none. */
    @Internal
    public Optional<Points> points() {
        ResultStyle style =
                variant == null ? ResultStyle.ONE_POINT : variant.filing().results();
        return Points.read(tags().getOrDefault(Tags.RESULT, ""), style);
    }

    /** Returns whether some of its text could not be read at all, as when a comment is never closed. */
    public boolean isDamaged() {
        return parsed.syntaxError() != null;
    }

    /** Returns the first thing that is wrong with it, naming the file, the line, the move and the cause. */
    public Optional<String> error() {
        return replay().map(GameReplay::error)
                .or(() -> Optional.ofNullable(parsed.syntaxError()))
                .or(() -> Optional.ofNullable(choice.error()))
                .map(this::describe);
    }

    /** Returns what may have been misread in its text, and what was repaired in its starting position. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(textWarnings());
        replay().ifPresent(played -> played.warnings().forEach(repair -> warnings.add(place() + ": " + repair)));
        return List.copyOf(warnings);
    }

    /** Returns the {@link #warnings} that need no replay. */
    @Internal
    public List<String> textWarnings() {
        return parsed.warnings().isEmpty()
                ? List.of()
                : parsed.warnings().stream().map(this::describe).toList();
    }

    /** Returns its main line as it is written, which needs no replay. */
    @Internal
    public List<Ply> writtenPlies() {
        return parsed.plies();
    }

    /** Returns the comments before its first move. */
    @Internal
    public List<String> comments() {
        return parsed.comments();
    }

    /** Returns how many moves of its main line are legal. */
    public int plies() {
        return replay().map(GameReplay::plies).orElse(0);
    }

    /** Returns a copy of the position after the legal moves of its main line, unless it has no starting position. */
    public Optional<Position<?>> position() {
        return replay().map(GameReplay::position).map(Position::copy);
    }

    /** Returns where its main line first has the position with a key. It is replayed only that far. */
    @Internal
    public Optional<Occurrence> find(long key) {
        if (variant == null) {
            return Optional.empty();
        }
        GameReplay search = GameReplay.find(variant, parsed, letters, key);
        replay = search.occurrence().isEmpty() ? search : replay;
        return search.occurrence();
    }

    /**
     * Returns its record, with every move spelt as its variant writes it.
     *
     * @throws BadInputException if it has an {@link #error}
     */
    public GameRecord record() {
        ExportedGame exported = exported();
        Optional<String> error = error();
        if (error.isPresent()) {
            throw new BadInputException(error.get());
        }
        return new GameRecord(variant().orElseThrow(), exported.tags(), exported.comments(), exported.plies());
    }

    ExportedGame exported() {
        if (isDamaged()) {
            throw new BadInputException(error().orElseThrow());
        }
        if (variant != null) {
            replay = GameReplay.normalize(variant, parsed, letters);
            // A game that fails before its first move may well be of another variant, and must not be labelled.
            if (replay.error() == null || replay.plies() > 0) {
                return new ExportedGame(
                        variant, variant.info().id(), replay.tags(), parsed.comments(), replay.normalizedPlies());
            }
        }
        return asWritten();
    }

    /** As {@link #exported}, but a game whose variant is in doubt is neither labelled nor rewritten. */
    ExportedGame exportedIfSure() {
        return alternatives().isEmpty() || isDamaged() ? exported() : asWritten();
    }

    private ExportedGame asWritten() {
        return new ExportedGame(null, parsed.variantId(), tags(), parsed.comments(), parsed.plies());
    }

    private Optional<GameReplay> replay() {
        if (replay == null && variant != null) {
            replay = GameReplay.check(variant, parsed, letters);
        }
        return Optional.ofNullable(replay);
    }

    private String describe(GameError error) {
        return place(error.line()) + ": " + error.cause();
    }

    private String place(long line) {
        return file + ", line " + line + ", game " + number;
    }
}
