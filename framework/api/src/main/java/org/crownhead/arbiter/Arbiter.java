package org.crownhead.arbiter;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.TimeLeft;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game: keeps the clocks, handles draw claims and offers, and decides when and how the game ends. It is
 * thread-safe and starts no threads: a flag fall is detected by the next call. Since that can happen at any moment, a
 * move, claim or resignation after the end is ignored rather than an error.
 *
 * <pre>{@code
 * Arbiter arbiter = new Arbiter(game, Regulations.of(TimeControl.parseClock("3+2")), TimeSource.SYSTEM);
 * while (!arbiter.isOver()) {
 *     arbiter.ask(player, Limits.NONE, Monitor.NONE).ifPresent(choice -> DrawPolicy.act(arbiter, choice));
 * }
 * }</pre>
 */
public final class Arbiter {
    private static final Outcome DRAW_BY_AGREEMENT = Outcome.draw("agreement");

    private final Regulations regulations;
    private final TimeSource time;
    private final @Nullable GameClock clocks;
    private final TouchMoveRule touchMove = new TouchMoveRule();
    private final RulingMaker rulings;
    private Game game;
    private @Nullable Outcome outcome;
    private @Nullable Forfeit forfeit;
    private @Nullable Side offer;

    // Incremented by each move, takeback and ending, so that a player's thread can detect them without the lock.
    private volatile int turnId;

    /** Starts the mover's clock. Moves already played count as having used no time and earned no increment. */
    public Arbiter(Game game, Regulations regulations, TimeSource time) {
        this(game, regulations, time, List.of());
    }

    /**
     * Resumes a game and starts the mover's clock.
     *
     * @param clockTimes the mover's remaining time after each of the game's moves, in order, where known
     */
    public Arbiter(Game game, Regulations regulations, TimeSource time, List<Optional<Duration>> clockTimes) {
        this.game = game;
        this.regulations = regulations;
        this.time = time;
        Side first = game.plies() % 2 == 0 ? game.turn() : game.turn().opponent();
        this.clocks = regulations.isTimed() ? new GameClock(regulations, time, first) : null;
        this.rulings = new RulingMaker(this, clocks);
        for (int ply = 0; clocks != null && ply < game.plies(); ply++) {
            clocks.skipTurn(ply < clockTimes.size() ? clockTimes.get(ply) : Optional.empty());
        }
        beginTurn(game);
    }

    public Regulations regulations() {
        return regulations;
    }

    public synchronized Game game() {
        return game;
    }

    /** Returns the outcome, whether by the rules, a forfeit, an agreement or adjudication. */
    public synchronized Optional<Outcome> outcome() {
        return isOver() ? Optional.ofNullable(outcome) : Optional.empty();
    }

    public synchronized boolean isOver() {
        if (outcome == null && clocks != null && clocks.nanosUntilFlagFall() <= 0) {
            end(new Forfeit(game.turn(), Forfeit.FLAG, game.turn() + "'s flag fell"));
        }
        return outcome != null;
    }

    /** Returns the forfeit that ended the game, if one did. */
    public synchronized Optional<Forfeit> forfeit() {
        return isOver() ? Optional.ofNullable(forfeit) : Optional.empty();
    }

    /** Returns a side's clock at this moment, if it has one. */
    public synchronized Optional<TimeLeft> clock(Side side) {
        return clocks == null ? Optional.empty() : clocks.left(side);
    }

    /** Returns the mover's remaining time after a ply, counted from 1, if it has a clock. */
    public synchronized Optional<Duration> clockAfter(int ply) {
        return clocks == null ? Optional.empty() : clocks.after(ply);
    }

    /** Returns the limits with the clocks added, as the side to move sees them. */
    public synchronized Limits limits(Limits limits) {
        return clocks == null
                ? limits
                : new Limits(
                        limits.depth(),
                        limits.nodes(),
                        limits.moveTime(),
                        clock(game.turn()),
                        clock(game.turn().opponent()));
    }

    /**
     * Asks a player for the next move, on its clock, without playing it. The player is stopped when its flag falls or
     * another thread ends its turn. It forfeits if it throws or returns a move of another position.
     *
     * @return empty if the turn ended before the player answered
     */
    public Optional<Choice> ask(Player player, Limits limits, Monitor monitor) throws InterruptedException {
        PlayerTurn turn;
        synchronized (this) {
            if (isOver()) {
                return Optional.empty();
            }
            turn = new PlayerTurn(this, game, monitor, endOfTurn());
        }
        return turn.ask(player, limits(limits));
    }

    /**
     * Plays a move and presses the clock. It declines a draw that the opponent has offered.
     *
     * @return false if the game had ended
     * @throws IllegalMoveException if the move is of another position, or touch-move forbids it
     */
    public synchronized boolean play(Move move) {
        if (isOver()) {
            return false;
        }
        Game next = game.play(move);
        requireAllowed(move);
        if (clocks != null) {
            clocks.stop();
            clocks.press();
        }
        offer = offer == game.turn() ? offer : null;
        beginTurn(next);
        return true;
    }

    /** Takes back plies and restores the clocks, which reopens a finished game. With 0 it only restarts the turn. */
    public synchronized void undo(int plies) {
        if (plies < 0 || plies > game.plies()) {
            throw new IllegalArgumentException("cannot take back " + plies + " of " + game.plies() + " moves");
        }
        Game earlier = game;
        for (int i = 0; i < plies; i++) {
            earlier = earlier.undo();
        }
        if (clocks != null) {
            clocks.rewind(earlier.plies());
        }
        offer = null;
        forfeit = null;
        beginTurn(earlier);
    }

    public void resign(Side side) {
        forfeit(new Forfeit(side, Forfeit.RESIGNATION, side + " resigned"));
    }

    /** Ends the game against a side. */
    public synchronized void forfeit(Forfeit forfeit) {
        if (!isOver()) {
            end(forfeit);
        }
    }

    /** Ends the game by an external decision, such as a tournament's adjudication. */
    public synchronized void adjudicate(Outcome decision) {
        if (!isOver()) {
            end(decision);
        }
    }

    /** Returns the side that has a draw offer pending. */
    public synchronized Optional<Side> offer() {
        return isOver() ? Optional.empty() : Optional.ofNullable(offer);
    }

    /**
     * Offers a draw, or accepts the opponent's offer. An offer cannot be withdrawn: it stands until the opponent
     * declines it, touches a piece or moves (FIDE 9.1.2.1).
     *
     * @throws BadInputException unless the game has draws, and each side has moved (FIDE 5.2.3)
     */
    public synchronized void offerDraw(Side side) {
        if (isOver()) {
            return;
        }
        if (!mayAgreeDraw()) {
            throw new BadInputException(
                    game.variant().rules().allowsDraws()
                            ? "a draw can be agreed only once each side has moved"
                            : game.variant().info().name() + " has no draws");
        }
        if (offer == side.opponent()) {
            end(DRAW_BY_AGREEMENT);
        }
        offer = side;
    }

    /** Declines the opponent's offer, if there is one. */
    public synchronized void declineDraw(Side side) {
        offer = offer == side ? offer : null;
    }

    /** Returns whether a draw claim is allowed: the game is not over and no piece has been touched (FIDE 9.4). */
    public synchronized boolean mayClaim() {
        return !isOver() && touchMove.isEmpty();
    }

    /**
     * Rules on the mover's claim of a draw in the current position (FIDE 9.2, 9.3). In strict play a wrong claim gives
     * the opponent extra time, and counts as a draw offer.
     */
    public synchronized Ruling claim() {
        return rulings.onClaim(Optional.empty());
    }

    /** Rules on a claim with an announced move, played if the claim is correct or play is strict (FIDE 9.5.3). */
    public synchronized Ruling claim(Move announced) {
        return rulings.onClaim(Optional.of(announced));
    }

    /**
     * Records that the mover has touched a piece. Touch-move applies only in strict play.
     *
     * @throws BadInputException if the square is empty
     */
    public synchronized void touch(int square) {
        if (regulations.isStrict() && !isOver()) {
            touchMove.add(game, square);
            declineDraw(game.turn());
        }
    }

    /** Returns the legal moves that touch-move allows. */
    public synchronized List<Move> allowedMoves() {
        return isOver() ? List.of() : touchMove.allowed(game);
    }

    /**
     * Checks a legal move against touch-move, without playing it.
     *
     * @throws IllegalMoveException if the pieces that have been touched rule it out
     */
    public synchronized void requireAllowed(Move move) {
        touchMove.require(game, move);
    }

    /**
     * Rules on an illegal move by the mover, which is never played. In strict play the first gives the opponent time
     * and the second forfeits (FIDE 7.5.5); outside strict play the result is empty.
     */
    public synchronized Optional<Ruling> illegalMove() {
        return regulations.isStrict() && !isOver() ? Optional.of(rulings.onIllegalMove()) : Optional.empty();
    }

    boolean mayAgreeDraw() {
        return game.variant().rules().allowsDraws()
                && (game.plies() >= 2 || game.start().toPosition().moveNumber() > 1);
    }

    private BooleanSupplier endOfTurn() {
        int turn = turnId;
        if (clocks == null) {
            return () -> turnId != turn;
        }
        long flagFall = clocks.nanosUntilFlagFall() + time.nanos();
        return () -> turnId != turn || time.nanos() - flagFall >= 0;
    }

    /** Computes the outcome before starting the clock, so that neither side is charged for it. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the lock.
    private void beginTurn(Game next) {
        game = next;
        outcome = next.outcome().orElse(null);
        touchMove.clear();
        turnId++;
        if (clocks != null && outcome == null) {
            clocks.start();
        }
    }

    private void end(Forfeit cause) {
        Side opponent = cause.side().opponent();
        boolean canWin =
                game.possibleWinners().map(sides -> sides.contains(opponent)).orElse(true);
        forfeit = cause;
        end(canWin ? Outcome.win(opponent, cause.reason()) : Outcome.draw(cause.reason()));
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the lock.
    private void end(Outcome decision) {
        outcome = decision;
        turnId++;
        if (clocks != null) {
            clocks.stop();
        }
    }
}
