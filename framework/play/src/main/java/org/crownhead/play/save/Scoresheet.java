package org.crownhead.play.save;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.Forfeit;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.game.Game;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Letters;
import org.crownhead.records.Ply;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.spi.Outcome;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** The record of a game in progress, and optionally the file to which it is saved. */
public final class Scoresheet {

    private final Game game;
    private final ReadOptions readOptions;
    private GameRecord base;
    private @Nullable Arbiter arbiter;
    private @Nullable SaveFile file;
    private @Nullable GameRecord lastSaved;

    /** How the moves of the base record end. */
    private Optional<Outcome> recordedOutcome = Optional.empty();

    private Scoresheet(Game game, GameRecord base, ReadOptions readOptions) {
        this.game = game;
        this.base = base;
        this.readOptions =
                readOptions.withVariant(null).withLetters(Letters.STANDARD).withNotices(notice -> {});
    }

    /** Creates the record of a casual game dated today, which may already have moves. */
    public static Scoresheet of(Game game, Map<String, String> tags, ReadOptions readOptions) {
        GameRecord record =
                GameRecord.of(game.start()).withTag(Tags.EVENT, "Casual game").withTag(Tags.DATE, Tags.today());
        return new Scoresheet(game, record.withTags(tags), readOptions);
    }

    /**
     * Resumes the last game of a file, whose moves may be in the standard letters or in those of the options. The file
     * is not written until the game changes.
     *
     * @throws BadInputException if there is no such game, or it is bad
     */
    public static Scoresheet resume(Path path, ReadOptions options) {
        if (!Files.exists(path)) {
            throw new BadInputException(path + ": no such file or folder");
        }
        SaveFile source = new SaveFile(path);
        GameRecord record = source.lastGame(options);
        if (record.plies().stream().anyMatch(Ply::restartsHistory)) {
            throw new BadInputException(path + ": a game with a null move or a setup command cannot be resumed");
        }
        Scoresheet sheet = new Scoresheet(record.toGame(), record, options);
        source.prepareToReplaceLast(sheet.readOptions, record.variant());
        sheet.file = source;
        return sheet;
    }

    /** Returns the game as it was when this scoresheet was created or resumed. */
    public Game game() {
        return game;
    }

    public Map<String, String> tags() {
        return base.tags();
    }

    /** Returns the time control that a resumed game was played under. */
    public Optional<TimeControl> timeControl() {
        return base.tag(Tags.TIME_CONTROL)
                .flatMap(text -> TimeControl.fromTag(text).or(() -> TimeControl.fromWords(text)));
    }

    /** Returns the file to which the game is saved. */
    public Optional<Path> path() {
        return Optional.ofNullable(file).map(SaveFile::path);
    }

    /** Returns whether another program has changed the game's file, which can then no longer be saved. */
    public boolean isOutdated() {
        return file != null && file.isOutdated();
    }

    /** Starts the game's arbiter: with the recorded clocks unless the time control is new, and any recorded result. */
    public Arbiter start(Regulations regulations, TimeSource time) {
        List<Optional<Duration>> clocks = timeControl().equals(Optional.of(regulations.timeControl()))
                ? base.plies().stream()
                        .map(ply -> Optional.ofNullable(ply.clock()))
                        .toList()
                : List.of();
        arbiter = new Arbiter(game, regulations, time, clocks);
        RecordedEnding.restore(base, arbiter);
        recordedOutcome = game.plies() == base.plies().size() ? arbiter.outcome() : Optional.empty();
        if (file != null) {
            lastSaved = record();
        }
        return arbiter;
    }

    /**
     * Writes the game in a file, after any games that are there, and saves it there from now on.
     *
     * @throws BadInputException if it cannot be written without loss; the previous file then stays in use
     */
    public void saveTo(Path path) {
        if (file != null && file.isAt(path)) {
            save();
            return;
        }
        SaveFile next = new SaveFile(path);
        next.prepareToAppend(readOptions, game.variant());
        GameRecord record = record();
        next.write(record);
        file = next;
        lastSaved = record;
    }

    /**
     * Writes the game if it has a file and has changed.
     *
     * @throws BadInputException if that fails; the next call tries again
     */
    public void save() {
        if (file != null) {
            GameRecord record = record();
            if (!record.equals(lastSaved)) {
                file.write(record);
                lastSaved = record;
            }
        }
    }

    /** Makes a takeback final: a resumed game loses its result, and the moves that are no longer on the board. */
    public void discardUndoneMoves() {
        int kept = MainLine.of(base, arbiter().game()).recordedPlies();
        recordedOutcome = Optional.empty();
        base = RecordedEnding.withOutcome(base.withPlies(base.plies().subList(0, kept)), recordedOutcome);
    }

    /**
     * Returns the current record, with clock times and result. A resumed game keeps its moves and its result until a new
     * move is played or the players end it anew: to take moves back is only to look at them.
     */
    public GameRecord record() {
        Arbiter arbiter = arbiter();
        Game current = arbiter.game();
        MainLine line = MainLine.of(base, current);
        TimeControl control = arbiter.regulations().timeControl();
        GameRecord record = control.equals(timeControl().orElse(TimeControl.NONE))
                ? base
                : base.withTag(Tags.TIME_CONTROL, control.toTag());
        if (line.recordedPlies() == current.plies() && !hasNewEnding(arbiter)) {
            return base.result() == Result.UNKNOWN ? RecordedEnding.withOutcome(record, recordedOutcome) : record;
        }
        List<Ply> plies = new ArrayList<>(line.plies());
        for (int i = line.recordedPlies(); i < current.plies(); i++) {
            plies.set(i, plies.get(i).withClock(arbiter.clockAfter(i + 1).orElse(null)));
        }
        return RecordedEnding.withOutcome(record.withPlies(plies), arbiter.outcome());
    }

    private Arbiter arbiter() {
        return Objects.requireNonNull(arbiter, "the game has not started");
    }

    /**
     * Returns whether a game that has no new move has a new result. Any ending counts where the record breaks off
     * unfinished. Elsewhere it takes a resignation or a draw by the players, after a move that can carry the rest of the
     * record as a variation: a flag may fall while they only look.
     */
    private boolean hasNewEnding(Arbiter arbiter) {
        Game current = arbiter.game();
        boolean isAtEnd = current.plies() == base.plies().size();
        if (!arbiter.isOver() || current.isOver()) {
            return false;
        }
        if (isAtEnd && recordedOutcome.isEmpty()) {
            return true;
        }
        boolean isOnTime = arbiter.forfeit()
                .filter(forfeit -> forfeit.reason().equals(Forfeit.FLAG))
                .isPresent();
        return !isOnTime && (isAtEnd ? !arbiter.outcome().equals(recordedOutcome) : current.plies() > 0);
    }
}
