package org.crownhead.web.game;

import java.time.Duration;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Drill;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.play.GameSettings;
import org.crownhead.play.Pairing;
import org.crownhead.play.PlayController;
import org.crownhead.play.SettingTags;
import org.crownhead.play.save.Scoresheet;
import org.crownhead.player.Limits;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.spi.Side;
import org.crownhead.tablebase.build.BuildListener;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.web.board.LineJson;
import org.crownhead.web.tables.WebTables;
import org.jspecify.annotations.Nullable;

/**
 * A request to begin a game. It names the AI by its level alone: a player's settings can start programs and open files.
 *
 * @param line where play begins; with neither position nor moves, a variant that has several starts picks one at random
 * @param level the AI's level, or null for two people
 * @param side the person's side against the AI: {@code white}, {@code black}, {@code random}, or null for the mover's
 * @param clock as {@code --clock} takes it, or null for none
 * @param strict whether touch-move applies
 * @param drill a drill's id; it picks a position unless the line has one, as for a second try
 */
record NewGameRequest(
        @Nullable LineJson line,
        @Nullable Integer level,
        @Nullable String side,
        @Nullable String clock,
        boolean strict,
        @Nullable String drill) {

    /** A level limits nodes, so only a slow variant or a busy machine reaches this time. */
    static final Limits AI_LIMITS = Limits.NONE.withMoveTime(Duration.ofSeconds(5));

    GameSession start(Variants variants, Players players, WebTables tables, TimeSource time, RandomGenerator random)
            throws InterruptedException {
        LineJson start = LineJson.required(line);
        Game game = start.game(variants);
        Variant<?> variant = game.variant();
        Optional<Drill> exercise = Optional.empty();
        if (drill != null) {
            if (game.plies() > 0 || side != null) {
                throw new BadInputException("a drill chooses its own side, and begins with no moves");
            }
            exercise = Optional.of(tables.drill(variant, drill, BuildListener.NONE));
            game = start.isVariantOnly()
                    ? variant.newGame(exercise.get().positions().apply(random))
                    : game;
        } else if (start.isVariantOnly()) {
            game = Game.from(Position.start(variant, random));
        }
        Pairing pairing = Pairing.of(humanSide(game.turn(), random), Pairing.HUMAN, opponent());
        TimeControl control = clock == null ? TimeControl.NONE : TimeControl.parseClock(clock);
        GameSettings settings = new GameSettings(
                pairing, Regulations.of(control).withStrict(strict), AI_LIMITS, random.nextLong(), exercise);
        Scoresheet scoresheet =
                Scoresheet.of(game, SettingTags.of(pairing, strict, exercise), ReadOptions.of(variants));
        return new GameSession(
                new PlayController(
                        settings, scoresheet, spec -> new StatelessPlayer(players, spec), tables.store(), time),
                level);
    }

    private PlayerSpec opponent() {
        if (level != null && (level < 1 || level > Pairing.MAX_LEVEL)) {
            throw new BadInputException("\"level\" must be from 1 to " + Pairing.MAX_LEVEL + ", not " + level);
        }
        return level == null ? Pairing.HUMAN : Pairing.aiAtLevel(level);
    }

    private Side humanSide(Side mover, RandomGenerator random) {
        if (side == null) {
            return mover;
        }
        if (side.equals("random")) {
            return random.nextBoolean() ? Side.WHITE : Side.BLACK;
        }
        String given = Printable.excerpt(side);
        return Side.fromId(side)
                .orElseThrow(
                        () -> new BadInputException("\"side\" must be white, black or random, not \"" + given + "\""));
    }
}
