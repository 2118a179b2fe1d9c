package org.crownhead.cli.bench;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.conformance.Speed;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.perft.Perft;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.text.BadInputException;

/** Measures a variant's speed at perft, random games and search, on one thread. */
final class VariantBenchmark {
    static final PlayerSpec OUR_SEARCH = PlayerSpec.parse("alphabeta");

    /** The search is measured on this many positions, spread over a game from its opening to its ending. */
    private static final int POSITIONS = 10;

    private static final int MAX_PLIES = 160;
    /** The time limit only guards against a very slow plugin. */
    private static final Limits QUICK_PLAY = Limits.NONE.withNodes(200).withMoveTime(Duration.ofMillis(100));

    private final Provider<Players> players;
    private final TimeSource time;
    private final Map<Variant<?>, List<Game>> positions = new HashMap<>();

    /** The units are leaves for perft, whole games for random games, and nodes for the search. */
    record Result(String variant, Throughput perft, Throughput randomGames, Throughput search) {}

    @Inject
    VariantBenchmark(Provider<Players> players, TimeSource time) {
        this.players = players;
        this.time = time;
    }

    /** Spends about the given duration on each of the three measurements. */
    Result run(Variant<?> variant, Duration duration) throws InterruptedException {
        String id = variant.info().id();
        Speed random = Speed.of(variant, duration)
                .orElseThrow(() -> new BadInputException(id + " fails in random games; run: crownhead check " + id));
        Throughput games = new Throughput(
                random.movesPerSecond() / random.movesPerGame(), random.bytesPerMove() * random.movesPerGame());
        return new Result(id, perft(variant, duration), games, search(variant, OUR_SEARCH, duration));
    }

    Throughput search(Variant<?> variant, PlayerSpec spec, Duration duration) throws InterruptedException {
        List<Game> games = positions(variant);
        Limits limits = Limits.NONE.withMoveTime(duration.dividedBy(POSITIONS));
        try (Player player = players.get().create(spec, variant)) {
            player.newGame(1);
            return Throughput.measure(time, () -> {
                long nodes = 0;
                for (Game game : games) {
                    Choice choice = player.choose(game, limits, Monitor.NONE);
                    nodes += choice.analysis().map(Analysis::nodes).orElse(0L);
                }
                return nodes;
            });
        }
    }

    /** Plays a variant's game once, so that every round and every engine gets the same positions. */
    private List<Game> positions(Variant<?> variant) throws InterruptedException {
        if (!positions.containsKey(variant)) {
            List<Game> line = new ArrayList<>();
            try (Player player = players.get().create(OUR_SEARCH, variant)) {
                player.newGame(1);
                for (Game game = variant.newGame(); game.plies() < MAX_PLIES && !game.isOver(); ) {
                    line.add(game);
                    game = game.play(
                            player.choose(game, QUICK_PLAY, Monitor.NONE).move());
                }
            }
            positions.put(
                    variant,
                    IntStream.range(0, POSITIONS)
                            .mapToObj(i -> line.get(i * line.size() / POSITIONS))
                            .toList());
        }
        return Objects.requireNonNull(positions.get(variant));
    }

    /** Repeats a perft whose depth takes a small part of the duration. */
    private Throughput perft(Variant<?> variant, Duration duration) throws InterruptedException {
        Position<?> start = Position.start(variant);
        int depth = depthTaking(start, duration.dividedBy(50));
        return Throughput.measure(time, () -> {
            long startNanos = time.nanos();
            long leaves = 0;
            do {
                leaves += Perft.count(start, depth);
            } while (time.nanos() - startNanos < duration.toNanos());
            return leaves;
        });
    }

    private int depthTaking(Position<?> start, Duration duration) {
        for (int depth = 1; depth < Perft.DEEPEST; depth++) {
            long startNanos = time.nanos();
            if (Perft.count(start, depth) == 0) {
                return depth - 1;
            }
            if (time.nanos() - startNanos >= duration.toNanos()) {
                return depth;
            }
        }
        return Perft.DEEPEST;
    }
}
