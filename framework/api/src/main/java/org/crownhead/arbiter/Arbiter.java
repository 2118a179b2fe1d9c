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
 * Conducts one game: runs its clocks, hears claims and offers, and says when and how it has ended. It is safe to share
 * between threads and starts none: a flag is seen to have fallen by whichever call comes next. A flag may fall at any
 * moment, so a move, a claim or a resignation that comes after the end is not an error: it changes nothing.
 *
 * <pre>{@code
 * Arbiter arbiter = new Arbiter(game, Regulations.of(TimeControl.parseClock("3+2")), TimeSource.SYSTEM);
 * while (!arbiter.isOver()) {
 *     arbiter.ask(player, Limits.NONE, Monitor.NONE).ifPresent(choice -> DrawPolicy.act(arbiter, choice));
 * }
 * }</pre>
 */
public final class Arbiter {
    private static final Outcome AGREED = Outcome.draw("agreement");

    private final Regulations regulations;
    private final TimeSource time;
    private final @Nullable Clocks clocks;
    private final Touches touches = new Touches();
    private final Rulings rulings = new Rulings(this);
    private Game game;
    private @Nullable Outcome outcome;
    private @Nullable Forfeit forfeit;
    private @Nullable Side offer;

    // Counts moves, takebacks and endings, so that a player's thread can see without a lock that its turn is gone.
    private volatile int turns;

    /** Takes charge of a game and starts the mover's clock. Moves already played took no time and earned none. */
    public Arbiter(Game game, Regulations regulations, TimeSource time) {
        this(game, regulations, time, List.of());
    }

    /**
     * Resumes a game and starts the mover's clock.
     *
     * @param shown what the mover's clock showed after each of the game's moves, the first one first, where known
     */
    public Arbiter(Game game, Regulations regulations, TimeSource time, List<Optional<Duration>> shown) {
        this.game = game;
        this.regulations = regulations;
        this.time = time;
        Side first = game.plies() % 2 == 0 ? game.turn() : game.turn().opponent();
        this.clocks = regulations.timeControl().isTimed() ? new Clocks(regulations, time, first) : null;
        for (int ply = 0; clocks != null && ply < game.plies(); ply++) {
            clocks.skip(ply < shown.size() ? shown.get(ply) : Optional.empty());
        }
        beginTurn(game);
    }

    public Regulations regulations() {
        return regulations;
    }

    public synchronized Game game() {
        return game;
    }

    /** Returns how the game has ended, on the board or off it. */
    public synchronized Optional<Outcome> outcome() {
        return isOver() ? Optional.ofNullable(outcome) : Optional.empty();
    }

    public synchronized boolean isOver() {
        if (outcome == null && clocks != null && clocks.untilFlag() <= 0) {
            end(new Forfeit(game.turn(), Forfeit.FLAG, game.turn() + "'s flag fell"));
        }
        return outcome != null;
    }

    /** Returns the forfeit that ended the game, if one did. */
    public synchronized Optional<Forfeit> forfeit() {
        return isOver() ? Optional.ofNullable(forfeit) : Optional.empty();
    }

    /** Returns a side's clock at this moment, if the game has clocks. */
    public synchronized Optional<TimeLeft> clock(Side side) {
        return clocks == null ? Optional.empty() : Optional.of(clocks.left(side));
    }

    /** Returns what the mover's clock showed after a move, counted from 1, if the game has clocks. */
    public synchronized Optional<Duration> clockAfter(int ply) {
        return clocks == null ? Optional.empty() : Optional.of(clocks.after(ply));
    }

    /** Returns the limits with the clocks added, as the side to move sees them. */
    public synchronized Limits limits(Limits limits) {
        return clocks == null
                ? limits
                : limits.withClocks(
                        clocks.left(game.turn()), clocks.left(game.turn().opponent()));
    }

    /**
     * Asks a player for the next move, on its clock, and does not play it. The player is stopped when its flag falls or
     * another thread ends its turn. If it throws or answers with a move of another position, it forfeits.
     *
     * @return nothing if the player's turn is gone
     */
    public Optional<Choice> ask(Player player, Limits limits, Monitor monitor) throws InterruptedException {
        Game asked;
        BooleanSupplier isGone;
        synchronized (this) {
            if (isOver()) {
                return Optional.empty();
            }
            asked = game;
            isGone = endOfTurn();
        }
        try {
            Choice choice = player.choose(asked, limits(limits), new Stopping(monitor, isGone));
            asked.play(choice.move());
            return isOver() || isGone.getAsBoolean() ? Optional.empty() : Optional.of(choice);
        } catch (RuntimeException e) {
            synchronized (this) {
                if (!isOver() && !isGone.getAsBoolean()) {
                    end(Forfeit.of(asked.turn(), e));
                }
            }
            return Optional.empty();
        }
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
        touches.require(game, move);
        if (clocks != null) {
            clocks.stop();
            clocks.press();
        }
        offer = offer == game.turn() ? offer : null;
        beginTurn(next);
        return true;
    }

    /**
     * Takes moves back, with the time that they took, and so reopens a game that had ended in any way. With 0 it only
     * restarts the turn.
     */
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

    /** Ends the game by a decision from outside it, such as a tournament's adjudication. */
    public synchronized void adjudicate(Outcome decision) {
        if (!isOver()) {
            end(decision);
        }
    }

    /** Returns the side whose offer of a draw stands. */
    public synchronized Optional<Side> offer() {
        return isOver() ? Optional.empty() : Optional.ofNullable(offer);
    }

    /**
     * Offers a draw, or accepts the opponent's offer. An offer cannot be withdrawn: it stands until the opponent
     * declines it, touches a piece or moves (FIDE 9.1.2.1).
     *
     * @throws BadInputException unless each side has moved (FIDE 5.2.3)
     */
    public synchronized void offerDraw(Side side) {
        if (isOver()) {
            return;
        }
        if (!mayAgree()) {
            throw new BadInputException("a draw can be agreed only once each side has moved");
        }
        if (offer == side.opponent()) {
            end(AGREED);
        }
        offer = side;
    }

    /** Declines the opponent's offer, if there is one. */
    public synchronized void declineDraw(Side side) {
        offer = offer == side ? offer : null;
    }

    /** Returns whether a claim would be heard: the game goes on, and the mover has touched no piece (FIDE 9.4). */
    public synchronized boolean mayClaim() {
        return !isOver() && touches.isEmpty();
    }

    /**
     * Hears the mover's claim that the position on the board is drawn (FIDE 9.2, 9.3). In strict play a wrong claim
     * gives the opponent time, and stands as an offer.
     */
    public synchronized Ruling claim() {
        return hearClaim(Optional.empty());
    }

    /**
     * Hears a claim that the position will be drawn after a move, which is played if the claim is right. In strict play
     * it is played anyway (FIDE 9.5.3).
     */
    public synchronized Ruling claim(Move announced) {
        return hearClaim(Optional.of(announced));
    }

    /**
     * Notes that the mover has touched a piece, which binds it only in strict play.
     *
     * @throws BadInputException if the square is empty
     */
    public synchronized void touch(int square) {
        if (regulations.isStrict() && !isOver()) {
            touches.add(game, square);
            declineDraw(game.turn());
        }
    }

    /** Returns the legal moves that touch-move leaves. */
    public synchronized List<Move> allowedMoves() {
        return isOver() ? List.of() : touches.allowed(game);
    }

    /**
     * Rules on an illegal move by the mover, which is never played. In strict play the first gives the opponent time
     * and the second forfeits (FIDE 7.5.5); otherwise there is nothing to say.
     */
    public synchronized Optional<Ruling> illegalMove() {
        return regulations.isStrict() && !isOver() ? Optional.of(rulings.onIllegalMove()) : Optional.empty();
    }

    /** Gives the side that is waiting the time for an offence of the mover's, and returns it if there are clocks. */
    Optional<Duration> compensateOpponent() {
        if (clocks == null) {
            return Optional.empty();
        }
        Duration extra = regulations.timeControl().pace().penalty();
        clocks.compensate(extra);
        return Optional.of(extra);
    }

    boolean mayAgree() {
        return game.plies() >= 2 || game.start().toPosition().moveNumber() > 1;
    }

    private Ruling hearClaim(Optional<Move> announced) {
        if (isOver()) {
            return new Ruling(true, "The game is over.");
        }
        return mayClaim()
                ? rulings.onClaim(announced)
                : new Ruling(false, "Touching a piece gives up a claim for this move.");
    }

    private BooleanSupplier endOfTurn() {
        int turn = turns;
        if (clocks == null) {
            return () -> turns != turn;
        }
        long flag = clocks.untilFlag() + time.nanos();
        return () -> turns != turn || time.nanos() - flag >= 0;
    }

    /** Judges the new position before the clock starts, so that the arbiter's time is nobody's. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the lock.
    private void beginTurn(Game next) {
        game = next;
        outcome = next.outcome().orElse(null);
        touches.clear();
        turns++;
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
        turns++;
        if (clocks != null) {
            clocks.stop();
        }
    }
}
