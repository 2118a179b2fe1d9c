package org.crownhead.cli.arena;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.opening.Opening;
import org.crownhead.arena.schedule.Format;
import org.crownhead.arena.stats.Sprt;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.options.LimitOptions;
import org.crownhead.cli.options.Positive;
import org.crownhead.player.ClockKeys;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.tablebase.store.TableStore;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that decide the games of a match. */
final class PlanOptions {
    /** Large, since an SPRT normally ends its match first. */
    private static final int DEFAULT_SPRT_GAMES = 100_000;

    private final Provider<Variants> catalog;
    private final Provider<Players> kinds;

    @Option(names = "--variants", paramLabel = "ID", split = ",", description = "The variants to play, or all.")
    private List<String> variants = new ArrayList<>();

    @Option(names = "--player", paramLabel = "P", description = "A player, such as uci:cmd=stockfish; at least two.")
    private List<String> players = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = EvenConverter.class,
            description = "Games a pairing in each variant: even; 10 by default, or 100000 with --sprt.")
    private @Nullable Integer games;

    @Option(
            names = "--format",
            paramLabel = "F",
            converter = FormatConverter.class,
            description = "Who meets whom: round-robin (the default), gauntlet, swiss or knockout.")
    private @Nullable Format format;

    @Option(names = "--gauntlet", description = "The same as --format gauntlet: the first player meets the others.")
    private boolean gauntlet;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            converter = Positive.Int.class,
            description = "The rounds of a Swiss; by default as many as a knockout would have.")
    private int rounds;

    @Option(
            names = "--sprt",
            paramLabel = "TEST",
            converter = SprtConverter.class,
            description = "Stop once the first player is shown to be elo0 or elo1 above the second: "
                    + "elo0=0,elo1=5[,alpha=0.05][,beta=0.05][,model=normalized|logistic].")
    private @Nullable Sprt sprt;

    @Mixin
    private LimitOptions limits;

    @Mixin
    private ConditionOptions conditions;

    @Mixin
    private OpeningOptions openings;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Inject
    PlanOptions(Provider<Variants> catalog, Provider<Players> kinds) {
        this.catalog = catalog;
        this.kinds = kinds;
    }

    /** Takes the books of the variants for which {@code --openings} names none, by id. */
    MatchPlan plan(Map<String, List<Opening>> books, TableStore tables) {
        require(!variants.isEmpty(), "name the variants, as in --variants chess,russian or --variants all");
        require(players.size() >= 2, "name at least two players, each with --player");
        require(sprt == null || players.size() == 2, "--sprt compares exactly two players");
        require(!gauntlet || format == null || format == Format.GAUNTLET, "give --format or --gauntlet, not both");
        require(
                rounds == 0 || format == Format.SWISS,
                "--rounds goes with --format swiss; --games makes others longer");
        int gamesPerPairing = games != null ? games : sprt != null ? DEFAULT_SPRT_GAMES : MatchPlan.USUAL_GAMES;
        MatchPlan.Builder plan = MatchPlan.builder()
                .players(players.stream().map(this::withQualifiedClock).toArray(String[]::new))
                .format(format != null ? format : gauntlet ? Format.GAUNTLET : Format.ROUND_ROBIN)
                .rounds(rounds)
                .games(gamesPerPairing)
                .seed(limits.seed())
                .conditions(conditions
                        .conditions(catalog.get().select(variants), tables)
                        .withLimits(limits.limits()))
                .sprt(sprt);
        List<String> ids = catalog.get().select(variants).stream()
                .map(variant -> variant.info().id())
                .toList();
        plan.variants(ids.toArray(String[]::new));
        ids.forEach(id -> Optional.ofNullable(books.get(id)).ifPresent(book -> plan.book(id, book)));
        openings.addTo(plan, ids, Math.toIntExact(plan.build().shape().maxOpenings()), limits.seed());
        return plan.build();
    }

    private String withQualifiedClock(String player) {
        return ClockKeys.qualify(
                        PlayerSpec.parse(player),
                        kinds.get(),
                        catalog.get().select(variants).get(0))
                .toString();
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), message);
        }
    }

    static final class FormatConverter implements ITypeConverter<Format> {
        @Override
        public Format convert(String text) {
            try {
                return Format.parse(text);
            } catch (BadInputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    static final class EvenConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int games = new Positive.Int().convert(text);
            if (games % 2 != 0) {
                throw new TypeConversionException("it must be even, since each opening is played with both colours");
            }
            return games;
        }
    }

    static final class SprtConverter implements ITypeConverter<Sprt> {
        @Override
        public Sprt convert(String text) {
            return KeyValueArgument.read(
                    text,
                    List.of("elo0", "elo1", "alpha=0.05", "beta=0.05", "model=normalized"),
                    fields -> new Sprt(
                            fields.decimal("elo0"),
                            fields.decimal("elo1"),
                            fields.decimal("alpha"),
                            fields.decimal("beta"),
                            fields.oneOf("model", List.of(Sprt.Model.values()))));
        }
    }
}
