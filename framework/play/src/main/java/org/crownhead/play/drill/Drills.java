package org.crownhead.play.drill;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.game.Drill;
import org.crownhead.game.EndgameDrill;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Side;
import org.crownhead.tablebase.TableValue;
import org.crownhead.tablebase.Tablebase;
import org.crownhead.tablebase.index.Endgame;
import org.crownhead.tablebase.index.Material;
import org.crownhead.tablebase.judge.CountFit;
import org.crownhead.tablebase.judge.TableJudge;
import org.crownhead.tablebase.store.BuildOffer;
import org.crownhead.tablebase.store.TableStore;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** Lists a variant's drills, and prepares one. Thread-safe; it builds one drill's tables at a time. */
public final class Drills {
    /** A drill takes the longest of so many wins, since most positions drawn at random are won by a simple capture. */
    private static final int WINS_COMPARED = 30;

    private static final int MAX_SAMPLES = 50_000;

    private final TableStore store;

    /** Builds tables, and may show its progress. */
    @FunctionalInterface
    public interface TableMaker {
        void build(BuildOffer offer) throws InterruptedException;
    }

    public Drills(TableStore store) {
        this.store = store;
    }

    /** Returns the task of each drill by its id, without reading or building a table. */
    public static Map<String, String> tasks(Variant<?> variant) {
        Map<String, String> tasks = new LinkedHashMap<>();
        endgameDrills(variant).forEach(drill -> tasks.put(drill.id(), drill.task()));
        variant.drills().forEach(drill -> tasks.putIfAbsent(drill.id(), drill.task()));
        return tasks;
    }

    /** Returns the letters of the pieces with which one of the {@link #tasks} is played, without reading a table. */
    public static String letters(Variant<?> variant, String id) {
        return endgameDrills(variant)
                .filter(drill -> drill.id().equals(id))
                .findFirst()
                .map(drill -> drill.pieces().stream().map(variant.layout().pieces()::get))
                .orElseGet(() -> {
                    Game sample =
                            variant.newGame(Drill.of(variant, id).positions().apply(new SplittableRandom(0)));
                    return IntStream.range(0, variant.layout().squares())
                            .mapToObj(sample::pieceAt)
                            .flatMap(Optional::stream);
                })
                .map(piece -> String.valueOf(piece.letter()))
                .collect(Collectors.joining());
    }

    /**
     * Returns a drill by its id, in any letter case, once the tables that it lacks are built.
     *
     * @throws BadInputException if there is no such drill, or its tables cannot be built
     */
    public synchronized Drill prepare(Variant<?> variant, String id, TableMaker maker) throws InterruptedException {
        Set<String> ids = tasks(variant).keySet();
        if (!ids.isEmpty() && ids.stream().noneMatch(id::equalsIgnoreCase)) {
            throw new BadInputException(
                    "unknown drill \"" + Printable.excerpt(id) + "\"" + Suggestion.adviceOn(id, ids, "the drills"));
        }
        Optional<EndgameDrill> drill = endgameDrills(variant)
                .filter(it -> it.id().equalsIgnoreCase(id))
                .findFirst();
        if (drill.isEmpty()) {
            return Drill.of(variant, id);
        }
        try {
            return fromTables(variant, drill.get(), maker);
        } catch (BadInputException e) {
            return variant.drills().stream()
                    .filter(own -> own.id().equals(drill.get().id()))
                    .findFirst()
                    .orElseThrow(() -> e);
        }
    }

    private Drill fromTables(Variant<?> variant, EndgameDrill drill, TableMaker maker) throws InterruptedException {
        Tablebase<?> tables = store.open(variant)
                .orElseThrow(() -> new BadInputException("the drill " + drill.id() + " needs endgame tables"));
        Endgame endgame = tables.endgames()
                .of(materialOf(drill))
                .orElseThrow(() -> new BadInputException("the board has no room for the drill " + drill.id()));
        BuildOffer offer = BuildOffer.of(tables, endgame);
        if (!offer.missing().isEmpty()) {
            maker.build(offer);
        }
        int longest = tables.table(endgame).orElseThrow().summary().longestWin();
        return new Drill(
                drill.id(),
                drill.task(),
                (longest + 1) / 2,
                random -> wonPosition(new TableJudge<>(tables), endgame, random));
    }

    private static <B extends Board> String wonPosition(TableJudge<B> judge, Endgame endgame, RandomGenerator random) {
        ToIntFunction<Position<B>> value = position -> judge.prober().probe(position.board());
        return Stream.generate(() -> judge.tablebase().randomPosition(endgame, random))
                .limit(MAX_SAMPLES)
                .filter(position ->
                        position.board().sideToMove() == Side.WHITE && TableValue.isWin(value.applyAsInt(position)))
                .limit(WINS_COMPARED)
                .sorted(Comparator.comparingInt(value).reversed())
                .filter(position -> judge.verdict(Game.from(position))
                        .filter(verdict -> verdict.fit() == CountFit.FITS)
                        .isPresent())
                .findFirst()
                .orElseThrow(() -> new BadInputException("under these rules " + endgame + " can hardly ever be won"))
                .text();
    }

    /** Leaves out those whose material can have no table. */
    private static Stream<EndgameDrill> endgameDrills(Variant<?> variant) {
        int kinds = variant.layout().pieces().size();
        return variant.endgameDrills().stream()
                .filter(drill -> variant.tableSupport()
                        .filter(support -> support.isEndgame(materialOf(drill).counts(kinds)))
                        .isPresent());
    }

    private static Material materialOf(EndgameDrill drill) {
        return new Material(drill.pieces().stream().sorted().toList());
    }
}
