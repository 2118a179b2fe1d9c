package org.crownhead.cli.play;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.options.ClockOptions;
import org.crownhead.cli.options.LettersOption;
import org.crownhead.cli.options.LimitOptions;
import org.crownhead.cli.options.PositionOptions;
import org.crownhead.cli.tables.TableAdvice;
import org.crownhead.cli.terminal.Screen;
import org.crownhead.game.Drill;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.play.GameSettings;
import org.crownhead.play.Pairing;
import org.crownhead.play.PlayerTags;
import org.crownhead.play.SettingTags;
import org.crownhead.play.drill.Drills;
import org.crownhead.play.save.Scoresheet;
import org.crownhead.player.PlayerSpec;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code play}: one game, in a terminal or from a pipe. */
@Command(
        name = "play",
        description = "Play a game: by default you move first, against the AI.",
        footer = {"", "Example: crownhead play russian --black alphabeta:level=2 --clock 15+10"})
final class PlayCommand implements Callable<Integer> {
    private final Provider<Variants> variants;
    private final GameLauncher launcher;
    private final TableAdvice tables;

    @Parameters(arity = "0..1", paramLabel = "VARIANT", description = "The game; `variants` lists them.")
    private @Nullable String id;

    @Option(names = "--white", paramLabel = "P", description = "Who plays White: human, alphabeta:level=2, ...")
    private @Nullable String white;

    @Option(names = "--black", paramLabel = "P", description = "Who plays Black.")
    private @Nullable String black;

    @Option(names = "--save", paramLabel = "FILE", description = "Keep the game in a file, after any that it holds.")
    private @Nullable Path save;

    @Option(names = "--resume", paramLabel = "FILE", description = "Go on with the last game of a file.")
    private @Nullable Path resume;

    @Option(names = "--strict", description = "Apply touch-move, and punish illegal moves and wrong claims.")
    private boolean strict;

    @Option(names = "--drill", paramLabel = "NAME", description = "Practise a won position, drawn by lot.")
    private @Nullable String drillId;

    @Mixin
    private ClockOptions clock;

    @Mixin
    private PositionOptions start;

    @Mixin
    private LimitOptions limits;

    @Mixin
    private LettersOption letters;

    @Spec
    private CommandSpec spec;

    @Inject
    PlayCommand(Provider<Variants> variants, GameLauncher launcher, TableAdvice tables) {
        this.tables = tables;
        this.variants = variants;
        this.launcher = launcher;
    }

    @Override
    public Integer call() throws InterruptedException {
        if ((drillId != null ? 1 : 0) + (resume != null ? 1 : 0) + (start.isSet() ? 1 : 0) > 1) {
            throw new ParameterException(
                    spec.commandLine(), "give only one of --resume, --drill, and --position or --moves");
        }
        Optional<TimeControl> control = clock.timeControl();
        if (resume != null) {
            GameSetup setup = resumedGame(resume, control);
            return launcher.run(screen -> Optional.of(setup));
        }
        if (id != null) {
            GameSetup setup = newGame(variants.get().get(id), control);
            return launcher.run(screen -> Optional.of(setup));
        }
        return launcher.run(screen -> {
            Optional<Variant<?>> variant = variant(screen);
            return variant.isEmpty() ? Optional.empty() : Optional.of(newGame(variant.get(), control));
        });
    }

    /** Asks an interactive user for the variant. A pipe gets the one that is tried first for an untagged game file. */
    private Optional<Variant<?>> variant(Screen screen) throws InterruptedException {
        return screen.isInteractive()
                ? new VariantMenu(variants.get()).ask(screen)
                : variants.get().all().stream()
                        .min(Comparator.comparingInt(it -> it.filing().rank()));
    }

    private GameSetup newGame(Variant<?> variant, Optional<TimeControl> control) throws InterruptedException {
        RandomGenerator random = new SplittableRandom(limits.seed());
        Optional<Drill> drill = drill(variant, Optional.ofNullable(drillId));
        Game game = drill.map(it -> variant.newGame(it.positions().apply(random)))
                .orElseGet(() -> start.game(Game.from(Position.start(variant, random)), letters.letters()));
        Pairing pairing = Pairing.withDefaults(player(white), player(black), game.turn());
        return setup(
                Scoresheet.of(game, SettingTags.of(pairing, strict, drill), ReadOptions.of(variants.get())),
                pairing,
                control,
                drill);
    }

    private GameSetup resumedGame(Path file, Optional<TimeControl> control) throws InterruptedException {
        // The file may be read more than once.
        Set<String> notices = new LinkedHashSet<>();
        ReadOptions options = ReadOptions.of(variants.get())
                .withNotices(notices::add)
                .withVariant(id == null ? null : variants.get().get(id))
                .withLetters(letters.letters());
        Scoresheet scoresheet = Scoresheet.resume(file, options);
        notices.forEach(spec.commandLine().getErr()::println);
        Pairing pairing = Pairing.withDefaults(
                player(white).or(() -> PlayerTags.player(scoresheet.tags(), Side.WHITE)),
                player(black).or(() -> PlayerTags.player(scoresheet.tags(), Side.BLACK)),
                scoresheet.game().turn());
        Variant<?> variant = scoresheet.game().variant();
        Optional<Drill> drill = drill(variant, SettingTags.drill(variant, scoresheet.tags()));
        return setup(scoresheet, pairing, control.or(scoresheet::timeControl), drill);
    }

    private Optional<Drill> drill(Variant<?> variant, Optional<String> name) throws InterruptedException {
        return name.isEmpty()
                ? Optional.empty()
                : Optional.of(new Drills(tables.store()).prepare(variant, name.get(), tables::build));
    }

    private GameSetup setup(
            Scoresheet scoresheet, Pairing pairing, Optional<TimeControl> control, Optional<Drill> drill) {
        Regulations regulations = Regulations.of(control.orElse(TimeControl.NONE))
                .withStrict(strict || SettingTags.isStrict(scoresheet.tags()));
        GameSettings settings = new GameSettings(pairing, regulations, limits.limits(), limits.seed(), drill);
        return new GameSetup(settings, scoresheet, letters.letters(), Optional.ofNullable(save));
    }

    private static Optional<PlayerSpec> player(@Nullable String text) {
        return Optional.ofNullable(text).map(PlayerSpec::parse);
    }
}
