package org.crownhead.draughts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.crownhead.draughts.ReferenceGenerator.Result;
import org.crownhead.draughts.ReferenceGenerator.Route;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsPieces;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.board.NarrowBoard;
import org.crownhead.game.Position;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;

class GeneratorPropertiesTest {
    private static final int MAX_ROUTES_CLICKED = 40;

    @Property(tries = 250, seed = "1", shrinking = ShrinkingMode.OFF)
    void bitboardsFindTheMovesOfTheReferenceGeneratorUnderAnyRules(@ForAll long seed) {
        forPositions(seed, 40, position -> {
            Set<Result> expected = referenceMoves(position).keySet();

            assertThat(results(position).keySet()).isEqualTo(expected);
            assertThat(position.countMoves()).isEqualTo(expected.size());
            assertThat(position.variant().moveGenerator().hasMoves(position.board(), new MoveList()))
                    .isEqualTo(!expected.isEmpty());
            assertThat(position.variant().heuristics().isForcing(position.board()))
                    .isEqualTo(reference(position).isWon()
                            || (((DraughtsVariant) position.variant())
                                            .ruleSet()
                                            .capture()
                                            .compulsory()
                                    && expected.stream()
                                            .anyMatch(move -> !move.victims().isEmpty())));
        });
    }

    @Property(tries = 25, seed = "6", shrinking = ShrinkingMode.OFF)
    void layersOfStatesHoldTheLongestCapturesOfTheReferenceGenerator(@ForAll long seed) {
        RandomRules generator = new RandomRules(new Random(seed));
        forPositions(
                generator,
                generator.longestCaptureRuleFile(),
                20,
                position -> assertThat(results(position).keySet())
                        .isEqualTo(referenceMoves(position).keySet()));
    }

    @Property(tries = 40, seed = "7", shrinking = ShrinkingMode.OFF)
    void menHaveAsManyCapturesAsTheirRoutesAreCounted(@ForAll long seed) {
        RandomRules generator = new RandomRules(new Random(seed));
        MoveList moves = new MoveList();
        forPositions(generator, generator.twoAxesRuleFile(), 300, position -> {
            position.generate(moves);
            assertThat(position.countMoves()).isEqualTo(moves.size());
        });
    }

    @Property(tries = 30, seed = "4", shrinking = ShrinkingMode.OFF)
    void wideBoardPlaysAsTheNarrowOneUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);
        RandomRules generator = new RandomRules(random);
        DraughtsVariant variant = DraughtsGames.custom(generator.smallRuleFile());

        assertSameGame(variant, Position.start(variant).text(), random);
        assertSameGame(variant, generator.position(variant.layout()), random);
    }

    @Property(tries = 20, seed = "5", shrinking = ShrinkingMode.OFF)
    void wideBoardPlaysAsTheNarrowOneInTheBuiltInGames(@ForAll long seed) {
        Random random = new Random(seed);
        List<DraughtsVariant> narrow = DraughtsGames.ids().stream()
                .map(DraughtsGames::variant)
                .filter(variant -> variant.newBoard() instanceof NarrowBoard)
                .toList();
        DraughtsVariant variant = narrow.get(random.nextInt(narrow.size()));

        assertSameGame(variant, Position.start(variant).text(), random);
    }

    @Property(tries = 100, seed = "2", shrinking = ShrinkingMode.OFF)
    void everyMoveReadsBackAndEveryRouteAndNoOtherCanBeTypedOrClicked(@ForAll long seed) {
        forPositions(seed, 12, position -> {
            Map<Result, Long> moves = results(position);
            List<Route> routes = referenceMoves(position).values().stream()
                    .flatMap(List::stream)
                    .toList();
            for (long move : moves.values().stream().limit(MAX_ROUTES_CLICKED).toList()) {
                assertThat(position.readMove(position.writeMove(move))).isEqualTo(move);
                assertThat(position.readMove(position.writeEngineMove(move))).isEqualTo(move);
            }
            for (Route route : routes.subList(0, Math.min(routes.size(), MAX_ROUTES_CLICKED))) {
                long move = moves.get(route.result());
                String text = route.squares().stream()
                        .map(position.variant().layout()::name)
                        .collect(Collectors.joining(route.victims().isEmpty() ? "-" : "x"));
                assertThat(position.readMove(text)).isEqualTo(move);
                assertClicks(position, route.squares(), move, routes);
            }
        });
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void gameUnderAnyRulesEnds(@ForAll long seed) {
        Random random = new Random(seed);
        Position<DraughtsBoard> position = Position.start(DraughtsGames.custom(new RandomRules(random).ruleFile()));
        MoveList moves = new MoveList();
        for (int ply = 0; ply < 5_000 && position.outcome().isEmpty(); ply++) {
            position.generate(moves);
            position.board().make(moves.get(random.nextInt(moves.size())));
        }
        assertThat(position.outcome()).isPresent();
    }

    private static void assertSameGame(DraughtsVariant variant, String start, Random random) {
        Position<DraughtsBoard> narrow = Position.read(variant, start, warning -> {});
        Position<DraughtsBoard> wide = Position.read(widened(variant), start, warning -> {});
        for (int ply = 0; ply < 150; ply++) {
            Map<String, Long> moves = byText(narrow, narrow.variant().moveGenerator()::generate);
            Map<String, Long> wideMoves = byText(wide, wide.variant().moveGenerator()::generate);

            assertThat(wide.text()).isEqualTo(narrow.text());
            assertThat(wideMoves.keySet()).as(narrow.text()).isEqualTo(moves.keySet());
            assertThat(wide.countMoves()).isEqualTo(moves.size());
            assertThat(wide.outcome()).isEqualTo(narrow.outcome());
            assertThat(tacticalMoves(wide)).isEqualTo(tacticalMoves(narrow));
            if (moves.isEmpty()) {
                return;
            }
            String chosen = List.copyOf(moves.keySet()).get(random.nextInt(moves.size()));
            narrow.board().make(moves.get(chosen));
            wide.board().make(wideMoves.get(chosen));
        }
    }

    private static DraughtsVariant widened(DraughtsVariant variant) {
        return new DraughtsVariant(
                new DraughtsVariant.Labels(variant.info(), variant.filing(), variant.listing(), List.of()),
                variant.ruleSet(),
                new Geometry(variant.ruleSet().board(), 2),
                variant.start(),
                Optional.empty());
    }

    private static Set<String> tacticalMoves(Position<DraughtsBoard> position) {
        Heuristics<DraughtsBoard> heuristics = position.variant().heuristics();
        return heuristics.isForcing(position.board())
                ? Set.of("forcing")
                : byText(position, heuristics::generateTactical).keySet();
    }

    /** Keys moves by their text and their gain. */
    private static Map<String, Long> byText(
            Position<DraughtsBoard> position, BiConsumer<DraughtsBoard, MoveList> generator) {
        MoveList moves = new MoveList();
        generator.accept(position.board(), moves);
        Map<String, Long> byText = new TreeMap<>();
        for (long move : moves.toArray()) {
            byText.put(
                    position.writeEngineMove(move) + " "
                            + position.variant().heuristics().gain(position.board(), move),
                    move);
        }
        return byText;
    }

    private static void assertClicks(Position<?> position, List<Integer> squares, long move, List<Route> routes) {
        for (int clicks = 0; clicks <= squares.size(); clicks++) {
            List<Integer> clicked = squares.subList(0, clicks);
            Set<Integer> next = routes.stream()
                    .map(Route::squares)
                    .filter(other -> other.size() > clicked.size()
                            && other.subList(0, clicked.size()).equals(clicked))
                    .map(other -> other.get(clicked.size()))
                    .collect(Collectors.toSet());
            Continuations ways = position.continuations(clicked);

            assertThat(new HashSet<>(ways.squares())).isEqualTo(next);
            assertThat(ways.moves()).isEqualTo(clicks == squares.size() ? List.of(move) : List.of());
        }
    }

    private static void forPositions(long seed, int positions, Consumer<Position<DraughtsBoard>> check) {
        RandomRules generator = new RandomRules(new Random(seed));
        forPositions(generator, generator.ruleFile(), positions, check);
    }

    private static void forPositions(
            RandomRules generator, String ruleFile, int positions, Consumer<Position<DraughtsBoard>> check) {
        DraughtsVariant variant = DraughtsGames.custom(ruleFile);
        for (int i = 0; i < positions; i++) {
            String text = generator.position(variant.layout());
            try {
                check.accept(Position.read(variant, text, warning -> {}));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(text + " under " + ruleFile, e);
            }
        }
    }

    private static Map<Result, List<Route>> referenceMoves(Position<DraughtsBoard> position) {
        return reference(position).moves();
    }

    private static ReferenceGenerator reference(Position<DraughtsBoard> position) {
        DraughtsVariant variant = (DraughtsVariant) position.variant();
        return new ReferenceGenerator(
                variant.ruleSet(), variant.layout(), position.board().sideToMove(), position.pieces());
    }

    /** Finds what each move does by making it. */
    private static Map<Result, Long> results(Position<DraughtsBoard> position) {
        MoveList moves = new MoveList();
        position.generate(moves);
        Map<Result, Long> results = new HashMap<>();
        for (long move : moves.toArray()) {
            List<Integer> route = position.route(move);
            int to = route.get(route.size() - 1);
            Set<Integer> victims = new TreeSet<>(position.victims(move));
            position.board().make(move);
            Result result = new Result(
                    route.get(0),
                    to,
                    victims,
                    DraughtsPieces.isKing(position.board().pieceAt(to)));
            position.board().unmake();
            assertThat(results.put(result, move))
                    .as("a second move for %s", result)
                    .isNull();
        }
        return results;
    }
}
