package org.crownhead.game;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.crownhead.spi.Board;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.MoveException;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/**
 * A starting position and the moves played from it. A game is immutable and safe to share between threads: playing a
 * move checks it and returns a new game.
 *
 * <pre>{@code
 * Game game = Variants.load().get("russian").newGame().play("c3-d4");
 * }</pre>
 */
public final class Game {
    private final Cursor cursor;
    private final @Nullable Move lastMove;
    private final int plies;
    // Written at most once a thread, always with the same immutable value, so the race is harmless.
    private @Nullable Facts facts;

    /** What is asked of nearly every position, found in one visit. */
    private static final class Facts {
        final Side turn;
        final long key;
        final long[] codes;
        final Optional<Outcome> outcome;

        Facts(Position<?> position) {
            MoveList moves = new MoveList();
            position.generate(moves);
            turn = position.board().sideToMove();
            key = position.board().key();
            codes = moves.toArray();
            outcome = position.outcome();
        }
    }

    private Game(Cursor cursor, @Nullable Move lastMove, int plies) {
        this.cursor = cursor;
        this.lastMove = lastMove;
        this.plies = plies;
    }

    /** Starts a game from a copy of a position. */
    public static Game from(Position<?> start) {
        return new Game(new Cursor(start.copy()), null, 0);
    }

    public Variant<?> variant() {
        return cursor.variant();
    }

    public Side turn() {
        return facts().turn;
    }

    /** Returns the position in the variant's notation, such as FEN. */
    public String position() {
        return ask(Position::text);
    }

    /** Returns what stands on a square of the variant's layout. */
    public Optional<Piece> pieceAt(int square) {
        if (square < 0 || square >= variant().layout().squares()) {
            throw new IllegalArgumentException("the board has no square " + square);
        }
        int piece = ask(position -> position.board().pieceAt(square));
        return piece == Board.EMPTY
                ? Optional.empty()
                : Optional.of(variant().layout().pieces().get(piece));
    }

    /** Returns the legal moves, in the variant's order: none once the game is over. */
    public List<Move> legalMoves() {
        return isOver()
                ? List.of()
                : Arrays.stream(facts().codes)
                        .mapToObj(code -> new Move(this, code))
                        .toList();
    }

    /** Returns how the rules have ended the game, if they have. */
    public Optional<Outcome> outcome() {
        return facts().outcome;
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    /** Returns the reasons for which the side to move may claim a draw. */
    public List<String> claims() {
        return ask(Position::claims);
    }

    /** Returns the sides that might still win by some sequence of legal moves, if the variant judges that. */
    public Optional<Set<Side>> possibleWinners() {
        return ask(Position::possibleWinners);
    }

    /** Returns a line on the count that decides the game, if it has one. */
    public Optional<String> standing() {
        return ask(Position::standing);
    }

    /** Returns the squares of pieces under a threat that must be answered. */
    public List<Integer> threatened() {
        return ask(Position::threatened);
    }

    /**
     * Returns the move that a text names, without playing it, even if a draw has ended the game.
     *
     * @throws MoveException if the text is malformed, illegal or ambiguous: each has its own subclass
     */
    public Move move(String text) {
        return new Move(this, ask(position -> position.readMove(text)));
    }

    /** Says how a move that begins with the clicked squares can go on. With none clicked, says how one can begin. */
    public Entry enter(List<Integer> clicked) {
        if (isOver()) {
            return new Entry(List.of(), List.of());
        }
        Continuations ways = ask(position -> position.continuations(clicked));
        return new Entry(
                ways.squares(),
                ways.moves().stream().map(code -> new Move(this, code)).toList());
    }

    /**
     * Plays moves, given as text.
     *
     * @throws MoveException if one is malformed, illegal or ambiguous, or the game is over
     */
    public Game play(String... moves) {
        Game game = this;
        for (String text : moves) {
            if (game.isOver()) {
                throw Position.gameOver(text, game.outcome().orElseThrow());
            }
            game = game.playOn(game.move(text));
        }
        return game;
    }

    /**
     * Plays a move.
     *
     * @throws IllegalMoveException if it belongs to another position, or the game is over
     */
    public Game play(Move move) {
        if (isOver()) {
            throw Position.gameOver(move.text(), outcome().orElseThrow());
        }
        return playOn(move);
    }

    /**
     * Plays a move even if a draw has ended the game, as old records do.
     *
     * @throws IllegalMoveException if it belongs to another position
     */
    @SuppressWarnings("ReferenceEquality") // A move keeps the very game in which it was made as its history.
    public Game playOn(Move move) {
        if (!hasSamePosition(move.game()) || !allows(move.code())) {
            throw new IllegalMoveException(move.text(), "it is a move of another position");
        }
        return new Game(cursor, move.game() == this ? move : new Move(this, move.code()), plies + 1);
    }

    /**
     * Returns the game without its last move.
     *
     * @throws IllegalStateException if no move has been played
     */
    public Game undo() {
        return lastMove()
                .orElseThrow(() -> new IllegalStateException("no move has been played"))
                .game();
    }

    /** Returns the game before its first move. */
    public Game start() {
        Game game = this;
        while (game.plies > 0) {
            game = game.undo();
        }
        return game;
    }

    /** Returns how many moves have been played, by both sides together. */
    public int plies() {
        return plies;
    }

    public Optional<Move> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    /** Returns the moves played, the first one first. */
    public List<Move> history() {
        Deque<Move> moves = new ArrayDeque<>();
        for (Move move = lastMove; move != null; move = move.game().lastMove) {
            moves.addFirst(move);
        }
        return List.copyOf(moves);
    }

    /** Returns a mutable copy of the position with its history, for a search. */
    public Position<?> toPosition() {
        return ask(Position::copy);
    }

    @Override
    public String toString() {
        return variant().info().id() + " " + position();
    }

    <T> T ask(Function<Position<?>, T> question) {
        return cursor.at(this, question);
    }

    long key() {
        return facts().key;
    }

    boolean hasSamePosition(Game other) {
        return key() == other.key()
                && variant().info().id().equals(other.variant().info().id());
    }

    boolean allows(long code) {
        for (long legal : facts().codes) {
            if (legal == code) {
                return true;
            }
        }
        return false;
    }

    private Facts facts() {
        Facts known = facts;
        if (known == null) {
            known = ask(Facts::new);
            facts = known;
        }
        return known;
    }
}
