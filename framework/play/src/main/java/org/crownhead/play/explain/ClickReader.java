package org.crownhead.play.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.game.Entry;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.spi.AmbiguousMoveException;
import org.crownhead.spi.Board;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MalformedMoveException;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Reads the squares that a person has clicked. Clicks that follow no route are read as if they had been typed, so they
 * get the same reason; and where that names one move, as the two ends of a multiple capture may, they enter it.
 */
public final class ClickReader {
    private static final int MAX_EXAMPLES = 4;
    private static final Entry NOTHING = new Entry(List.of(), List.of());

    private final Game game;
    private final Layout layout;
    private final List<Move> allowed;
    private final Consumer<Move> touchMove;

    /**
     * What some clicks come to.
     *
     * @param refusal why they lead to no move, if they do not
     */
    public record Reading(Entry entry, @Nullable String refusal) {}

    private ClickReader(Game game, List<Move> allowed, Consumer<Move> touchMove) {
        this.game = game;
        this.layout = game.variant().layout();
        this.allowed = allowed;
        this.touchMove = touchMove;
    }

    /** Allows every legal move. */
    public static ClickReader of(Game game) {
        return new ClickReader(game, game.legalMoves(), move -> {});
    }

    /** Allows the moves that touch-move leaves. */
    public static ClickReader of(Arbiter arbiter) {
        return new ClickReader(arbiter.game(), arbiter.allowedMoves(), arbiter::requireAllowed);
    }

    public Game game() {
        return game;
    }

    /** Returns whether touch-move has ruled out some legal moves. */
    public boolean isBound() {
        return allowed.size() < game.legalMoves().size();
    }

    /** Returns whether every move that is allowed takes something. */
    public boolean mustCapture() {
        return !allowed.isEmpty()
                && allowed.stream().noneMatch(move -> move.victims().isEmpty());
    }

    public Reading read(List<Integer> clicked) {
        Entry legal = game.enter(clicked);
        Entry entry = new Entry(
                legal.next().stream()
                        .filter(next -> !isBound()
                                || startingAt(allowed, clicked.isEmpty() ? next : clicked.get(0))
                                        .isPresent())
                        .toList(),
                legal.moves().stream().filter(allowed::contains).toList());
        if (clicked.isEmpty() || !entry.equals(NOTHING)) {
            return new Reading(entry, null);
        }
        if (game.isOver()) {
            return refuse("the game is over");
        }
        try {
            // Under touch-move the obligation comes first, whatever else is wrong with another piece's move.
            legal.moves().stream()
                    .findFirst()
                    .or(() -> startingAt(allowed, clicked.get(0)).isPresent() ? Optional.empty() : ruledOut())
                    .ifPresent(touchMove);
            return clicked.size() == 1 && !isPlacement(clicked.get(0))
                    ? refuse(whyStuck(clicked.get(0)))
                    : asTyped(clicked);
        } catch (IllegalMoveException e) {
            return refuse(e.reason());
        } catch (AmbiguousMoveException e) {
            return refuse("more than one move ends there, so go square by square " + examples(e.candidates()));
        } catch (MalformedMoveException e) {
            return refuse(IllegalMoveException.FORBIDDEN);
        }
    }

    private Reading asTyped(List<Integer> clicked) {
        Move move = game.move(clicked.stream()
                .map(layout::label)
                .collect(Collectors.joining("-"))
                .replace("@-", "@"));
        List<Integer> route = move.route();
        // A notation may read more into a text than its squares, as Hub's does with a list of victims.
        if (route.indexOf(clicked.get(0)) != 0 || !last(route).equals(last(clicked))) {
            return refuse(IllegalMoveException.FORBIDDEN);
        }
        touchMove.accept(move);
        return new Reading(new Entry(List.of(), List.of(move)), null);
    }

    /** Returns whether a click on a square would be a whole move, were it legal. */
    private boolean isPlacement(int square) {
        return square < layout.squares()
                && allowed.stream().anyMatch(move -> move.route().size() == 1);
    }

    private String whyStuck(int square) {
        Side mover = game.turn();
        int held = layout.handPiece(square);
        Optional<Piece> found = held == Board.EMPTY
                ? game.pieceAt(square)
                : Optional.of(layout.pieces().get(held));
        if (allowed.stream().allMatch(move -> move.route().isEmpty())) {
            return mover + " has no other move, and must pass";
        }
        if (found.isEmpty()) {
            return "there is no piece on " + layout.label(square) + ": begin with one of " + mover + "'s";
        }
        Piece piece = found.get();
        String it = "the " + piece.name() + (held == Board.EMPTY ? " on " + layout.label(square) : " in hand");
        if (piece.side() == mover.opponent()) {
            return it + " is " + mover.opponent() + "'s, and it is " + mover + "'s turn";
        }
        if (held != Board.EMPTY && !game.hand(mover).containsKey(piece)) {
            return mover + " has no " + piece.name() + " in hand";
        }
        String moves = examples(allowed.stream().map(Move::text).toList());
        if (!game.threatened().isEmpty()) {
            return mover + " is in check, and " + it + " has no move that ends it " + moves;
        }
        if (allowed.stream()
                .allMatch(move ->
                        layout.handPiece(move.route().stream().findFirst().orElse(0)) != Board.EMPTY)) {
            return "a piece must be placed from the hand first";
        }
        return mustCapture() ? "you must capture, with another piece " + moves : it + " has no legal move now";
    }

    private Optional<Move> ruledOut() {
        return game.legalMoves().stream()
                .filter(move -> !allowed.contains(move))
                .findFirst();
    }

    private static Optional<Move> startingAt(List<Move> moves, int square) {
        return moves.stream().filter(move -> move.route().indexOf(square) == 0).findFirst();
    }

    private static String examples(List<String> moves) {
        return moves.stream()
                .limit(MAX_EXAMPLES)
                .collect(Collectors.joining(", ", "(", moves.size() > MAX_EXAMPLES ? ", ...)" : ")"));
    }

    private static Integer last(List<Integer> squares) {
        return squares.get(squares.size() - 1);
    }

    private static Reading refuse(String why) {
        return new Reading(NOTHING, why);
    }
}
