package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.draughts.Routes.Stage;
import org.crownhead.spi.AmbiguousMoveException;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;

/** The notation of PDN 3.0, and the squares that are clicked to enter a move. */
final class DraughtsNotation implements Notation<DraughtsBoard> {
    private static final int HUB_SIDE = 10;
    private static final Continuations NOWHERE = new Continuations(List.of(), List.of());

    private final RuleSet rules;
    private final Geometry geometry;
    private final SquareNames names;
    private final DraughtsGenerator generator;
    private final Fen fen;

    DraughtsNotation(RuleSet rules, Geometry geometry, SquareNames names, DraughtsGenerator generator) {
        this.rules = rules;
        this.geometry = geometry;
        this.names = names;
        this.generator = generator;
        fen = new Fen(geometry, names, rules.mostPieces());
    }

    @Override
    public DraughtsBoard readPosition(String text, Consumer<String> warnings) {
        return new DraughtsBoard(geometry, rules, fen.read(text, warnings));
    }

    @Override
    public String writePosition(DraughtsBoard board) {
        return fen.write(board.setup());
    }

    /** FEN has no field for a king's moves in a row. */
    @Override
    public boolean omitsState(DraughtsBoard board) {
        return board.isInStreak();
    }

    /** Writes the two ends, or the whole route where two moves share them. */
    @Override
    public String writeMove(DraughtsBoard board, long move) {
        List<Integer> ends = List.of(Moves.from(move), Moves.to(move));
        if (!Moves.has(move, Moves.CAPTURE)) {
            return join(ends, "-");
        }
        boolean shared = hasRival(board, move, other -> true);
        return join(
                shared ? routes(board).routeOf(move) : ends, rules.notation().captureSign());
    }

    /** Writes a capture as Hub does, where the board is Hub's and the victims tell it apart, and else by its route. */
    @Override
    public String writeEngineMove(DraughtsBoard board, long move) {
        if (!Moves.has(move, Moves.CAPTURE)) {
            return writeMove(board, move);
        }
        long victims = Moves.victims(move, board.them());
        if (!isHubBoard() || hasRival(board, move, other -> Moves.victims(other, board.them()) == victims)) {
            return join(routes(board).routeOf(move), "x");
        }
        List<Integer> squares = new ArrayList<>(List.of(Moves.from(move), Moves.to(move)));
        Arrays.stream(names.inOrder(victims)).forEach(squares::add);
        return join(squares, "x");
    }

    @Override
    public long readMove(DraughtsBoard board, MoveList legal, String text) {
        WrittenMove squares =
                WrittenMove.parse(text, names, () -> legal.isEmpty() ? "c3-d4" : writeMove(board, legal.get(0)));
        long[] fits = new MoveReader(routes(board), board.them(), legal.toArray(), squares).fits();
        if (fits.length == 0) {
            Refusal refusal =
                    new Refusal(movement(board), names, board, legal.toArray(), move -> writeMove(board, move));
            throw new IllegalMoveException(text, refusal.of(squares), origin(board, squares));
        }
        if (fits.length > 1) {
            throw new AmbiguousMoveException(
                    text,
                    Arrays.stream(fits).mapToObj(move -> writeMove(board, move)).toList());
        }
        return fits[0];
    }

    @Override
    public List<Integer> route(DraughtsBoard board, Layout layout, long move) {
        return routes(board).routeOf(move).stream().map(geometry::cell).toList();
    }

    @Override
    public Continuations continuations(DraughtsBoard board, Layout layout, MoveList legal, List<Integer> clicked) {
        if (clicked.isEmpty()) {
            return new Continuations(cells(Arrays.stream(legal.toArray()).mapToObj(Moves::from)), List.of());
        }
        if (!generator.mover(board).mustCapture(board)) {
            return Notation.super.continuations(board, layout, legal, clicked);
        }
        List<Integer> squares = clicked.stream().map(geometry::squareOf).toList();
        Set<Long> moves = Arrays.stream(legal.toArray())
                .filter(move -> Moves.from(move) == squares.get(0))
                .boxed()
                .collect(Collectors.toSet());
        Routes routes = routes(board);
        Optional<Stage> reached = moves.isEmpty() ? Optional.empty() : routes.follow(squares);
        return reached.map(stage -> continuations(routes, stage, moves)).orElse(NOWHERE);
    }

    private Continuations continuations(Routes routes, Stage reached, Set<Long> legal) {
        Predicate<Stage> isLegal = stage -> routes.isFinished(stage) && legal.contains(routes.move(stage));
        Routes.Search search = routes.search(isLegal);
        return new Continuations(
                cells(routes.hops(reached).stream()
                        .filter(hop -> search.from(hop).isPresent())
                        .map(Stage::square)),
                isLegal.test(reached) ? List.of(routes.move(reached)) : List.of());
    }

    /** Returns the square of the one piece of the mover's that a text can mean. */
    private int origin(DraughtsBoard board, WrittenMove written) {
        long meant = written.origins() & board.us();
        return Long.bitCount(meant) == 1 ? geometry.cell(Long.numberOfTrailingZeros(meant)) : Layout.NO_SQUARE;
    }

    private List<Integer> cells(Stream<Integer> squares) {
        return squares.map(geometry::cell).distinct().sorted().toList();
    }

    /** Returns whether another legal move has the same two ends and passes a test. */
    private boolean hasRival(DraughtsBoard board, long move, LongPredicate test) {
        MoveList legal = new MoveList();
        generator.generate(board, legal);
        return Arrays.stream(legal.toArray())
                .filter(other -> Moves.from(other) == Moves.from(move) && Moves.to(other) == Moves.to(move))
                .anyMatch(other -> other != move && test.test(other));
    }

    private boolean isHubBoard() {
        return rules.board().width() == HUB_SIDE
                && rules.board().height() == HUB_SIDE
                && rules.notation().squares() != RuleSet.Naming.ALGEBRAIC;
    }

    private String join(List<Integer> squares, String sign) {
        return squares.stream().map(names::write).collect(Collectors.joining(sign));
    }

    private Movement movement(DraughtsBoard board) {
        return generator.mover(board).movement();
    }

    private Routes routes(DraughtsBoard board) {
        return new Routes(movement(board), board);
    }
}
