package org.crownhead.draughts.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.draughts.board.DraughtsMove;
import org.crownhead.draughts.board.DraughtsPieces;
import org.crownhead.draughts.board.DraughtsSetup;
import org.crownhead.draughts.board.Geometry;
import org.crownhead.draughts.board.SquareBits;
import org.crownhead.draughts.movegen.DraughtsGenerator;
import org.crownhead.draughts.movegen.MoveTables;
import org.crownhead.draughts.notation.CaptureRoutes.Stage;
import org.crownhead.draughts.rules.DraughtsRuleSet;
import org.crownhead.spi.AmbiguousMoveException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Setup;

/** Reads and writes positions and moves in the notation of PDN 3.0, and moves as clicked squares. */
public final class DraughtsNotation implements Notation<DraughtsBoard> {
    private static final int HUB_SIDE = 10;

    private final DraughtsRuleSet rules;
    private final Geometry geometry;
    private final SquareNames names;
    private final DraughtsGenerator generator;

    public DraughtsNotation(DraughtsRuleSet rules, Geometry geometry, SquareNames names, DraughtsGenerator generator) {
        this.rules = rules;
        this.geometry = geometry;
        this.names = names;
        this.generator = generator;
    }

    @Override
    public DraughtsBoard readPosition(String text, Consumer<String> warnings) {
        return DraughtsBoard.of(geometry, rules, new PdnFenReader(geometry, names, rules, text, warnings).read());
    }

    @Override
    public String writePosition(DraughtsBoard board) {
        return PdnFenWriter.write(board.described(), names);
    }

    @Override
    public String writeSetup(DraughtsBoard basis, Layout layout, Setup setup) {
        Function<IntPredicate, SquareBits> squaresOf = kind -> SquareBits.of(IntStream.range(0, layout.squares())
                .filter(cell -> setup.pieces().get(cell) != Board.EMPTY
                        && kind.test(setup.pieces().get(cell)))
                .map(geometry::squareOf));
        return PdnFenWriter.write(
                new DraughtsSetup(
                        setup.turn(),
                        squaresOf.apply(DraughtsPieces::isWhite),
                        squaresOf.apply(piece -> !DraughtsPieces.isWhite(piece)),
                        squaresOf.apply(DraughtsPieces::isKing)),
                names);
    }

    @Override
    public int moveNumber(DraughtsBoard board) {
        return board.firstMoveNumber();
    }

    /** PDN's FEN has no field for a king's moves in a row, so they are written only where they were read. */
    @Override
    public boolean omitsState(DraughtsBoard board) {
        return board.plies() > 0 && board.isInStreak();
    }

    /** Writes the two ends, or the whole route where two moves share them. */
    @Override
    public String writeMove(DraughtsBoard board, long move) {
        List<Integer> ends = List.of(DraughtsMove.from(move), DraughtsMove.to(move));
        if (!DraughtsMove.has(move, DraughtsMove.CAPTURE)) {
            return join(ends, "-");
        }
        boolean shared = hasCaptureWithSameEnds(board, move, other -> true);
        return join(
                shared ? routes(board).routeOf(move) : ends, rules.notation().captureSign());
    }

    /** Writes a capture in Hub's form if the board is 10x10 and the victims identify it, and otherwise as its route. */
    @Override
    public String writeEngineMove(DraughtsBoard board, long move) {
        if (!DraughtsMove.has(move, DraughtsMove.CAPTURE)) {
            return writeMove(board, move);
        }
        long victims = board.victims(move);
        if (!isHubBoard() || hasCaptureWithSameEnds(board, move, other -> board.victims(other) == victims)) {
            return join(routes(board).routeOf(move), "x");
        }
        List<Integer> squares = new ArrayList<>(List.of(DraughtsMove.from(move), DraughtsMove.to(move)));
        Arrays.stream(names.inOrder(geometry.all()))
                .filter(square -> board.isTheirs(square) && (board.enemyOn(square) & victims) != 0)
                .forEach(squares::add);
        return join(squares, "x");
    }

    @Override
    public long readMove(DraughtsBoard board, MoveList legal, String text) {
        ParsedPdnMove squares =
                ParsedPdnMove.parse(text, names, () -> legal.isEmpty() ? "c3-d4" : writeMove(board, legal.get(0)));
        long[] matches = new PdnMoveMatcher(routes(board), board, legal.toArray(), squares).matches();
        if (matches.length == 0) {
            DraughtsMoveDiagnosis diagnosis = new DraughtsMoveDiagnosis(
                    tables(board), names, board, legal.toArray(), move -> writeMove(board, move));
            String why =
                    isFilteredOut(board, legal, text) ? IllegalMoveException.FORBIDDEN : diagnosis.explain(squares);
            throw new IllegalMoveException(text, why, origin(board, squares));
        }
        if (matches.length > 1) {
            throw new AmbiguousMoveException(
                    text,
                    Arrays.stream(matches)
                            .mapToObj(move -> writeMove(board, move))
                            .toList());
        }
        return matches[0];
    }

    /** Returns whether the text is a move that a variant which borrows this notation has taken off the list. */
    private boolean isFilteredOut(DraughtsBoard board, MoveList legal, String text) {
        MoveList unfiltered = new MoveList();
        generator.generate(board, unfiltered);
        if (unfiltered.size() <= legal.size()) {
            return false;
        }
        try {
            readMove(board, unfiltered, text);
            return true;
        } catch (AmbiguousMoveException | IllegalMoveException e) {
            return e instanceof AmbiguousMoveException;
        }
    }

    @Override
    public List<Integer> route(DraughtsBoard board, Layout layout, long move) {
        return routes(board).routeOf(move).stream().map(geometry::cell).toList();
    }

    @Override
    public Continuations continuations(DraughtsBoard board, Layout layout, MoveList legal, List<Integer> clicked) {
        if (clicked.isEmpty()) {
            return new Continuations(cells(Arrays.stream(legal.toArray()).mapToObj(DraughtsMove::from)), List.of());
        }
        List<Integer> squares = clicked.stream().map(geometry::squareOf).toList();
        MoveList steps = new MoveList();
        Set<Long> captures = new HashSet<>();
        for (long move : legal.toArray()) {
            if (!DraughtsMove.has(move, DraughtsMove.CAPTURE)) {
                steps.add(move);
            } else if (DraughtsMove.from(move) == squares.get(0)) {
                captures.add(move);
            }
        }
        CaptureRoutes routes = routes(board);
        Optional<Stage> reached = captures.isEmpty() ? Optional.empty() : routes.follow(squares);
        Continuations stepping = Notation.super.continuations(board, layout, steps, clicked);
        return reached.map(stage -> union(stepping, continuations(routes, stage, captures)))
                .orElse(stepping);
    }

    private static Continuations union(Continuations one, Continuations other) {
        return new Continuations(
                Stream.concat(one.squares().stream(), other.squares().stream())
                        .sorted()
                        .toList(),
                Stream.concat(one.moves().stream(), other.moves().stream()).toList());
    }

    private Continuations continuations(CaptureRoutes routes, Stage reached, Set<Long> legal) {
        Predicate<Stage> isLegal = stage -> routes.isFinished(stage) && legal.contains(routes.move(stage));
        CaptureRoutes.RouteSearch search = routes.search(isLegal);
        return new Continuations(
                cells(routes.jumps(reached).stream()
                        .filter(jump -> search.from(jump).isPresent())
                        .map(Stage::square)),
                isLegal.test(reached) ? List.of(routes.move(reached)) : List.of());
    }

    /** Returns the cell of the moving piece, if the text identifies exactly one. */
    private int origin(DraughtsBoard board, ParsedPdnMove parsed) {
        SquareBits candidates = parsed.origins().and(board.setup().pieces(board.sideToMove()));
        return candidates.size() == 1 ? geometry.cell(candidates.first()) : Layout.NO_SQUARE;
    }

    private List<Integer> cells(Stream<Integer> squares) {
        return squares.map(geometry::cell).distinct().sorted().toList();
    }

    /** Returns whether another legal capture has the same two ends and passes a test. */
    private boolean hasCaptureWithSameEnds(DraughtsBoard board, long move, LongPredicate test) {
        MoveList legal = new MoveList();
        generator.generate(board, legal);
        return Arrays.stream(legal.toArray())
                .filter(other -> DraughtsMove.from(other) == DraughtsMove.from(move)
                        && DraughtsMove.to(other) == DraughtsMove.to(move))
                .anyMatch(other -> other != move && DraughtsMove.has(other, DraughtsMove.CAPTURE) && test.test(other));
    }

    private boolean isHubBoard() {
        return rules.board().width() == HUB_SIDE
                && rules.board().height() == HUB_SIDE
                && rules.notation().squares() != DraughtsRuleSet.SquareNaming.ALGEBRAIC;
    }

    private String join(List<Integer> squares, String sign) {
        return squares.stream().map(names::write).collect(Collectors.joining(sign));
    }

    private MoveTables tables(DraughtsBoard board) {
        return generator.tables(board);
    }

    private CaptureRoutes routes(DraughtsBoard board) {
        return new CaptureRoutes(tables(board), board);
    }
}
