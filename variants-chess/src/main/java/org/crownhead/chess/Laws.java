package org.crownhead.chess;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** The laws of a game derived from chess. Immutable: start from {@link #FIDE} and state what differs. */
public final class Laws {
    /** Chess itself. */
    public static final Laws FIDE = new Laws(new Draft());

    private static final int MOST_CHECKS = 99;

    /** Which kings and rooks may keep a right to castle. */
    public enum Castling {
        NONE,
        /** A king on the e-file and a rook in the corner. */
        STANDARD,
        /** Any on their first rank. They end where they would in chess, and engines write the king taking its rook. */
        ANY_FILE
    }

    /** What becomes of a side that has no move and is not mated. */
    public enum Stalemate {
        DRAWS,
        WINS,
        LOSES
    }

    private record Victory(Goal goal, Outcome forWhite, Outcome forBlack) {}

    /** The laws while they are being amended. None is changed once a {@code Laws} holds it. */
    private static final class Draft {
        String start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        List<String> numberedStarts = List.of();
        Set<Role> roles = EnumSet.allOf(Role.class);
        List<Role> promotions = List.of(Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT);
        Castling castling = Castling.STANDARD;
        Stalemate stalemate = Stalemate.DRAWS;
        boolean check = true;
        boolean compulsoryCaptures;
        int checksToWin;
        List<Victory> victories = List.of();

        Draft copy() {
            Draft copy = new Draft();
            copy.start = start;
            copy.numberedStarts = numberedStarts;
            copy.roles = roles;
            copy.promotions = promotions;
            copy.castling = castling;
            copy.stalemate = stalemate;
            copy.check = check;
            copy.compulsoryCaptures = compulsoryCaptures;
            copy.checksToWin = checksToWin;
            copy.victories = victories;
            return copy;
        }
    }

    private final Draft terms;

    private Laws(Draft terms) {
        this.terms = terms;
    }

    /** Returns these laws with another starting position, given as a FEN. */
    public Laws withStart(String fen) {
        return amend(draft -> draft.start = fen);
    }

    /**
     * Returns these laws with starts to draw by lot, each of which can also be read by its place in the list.
     *
     * @param fens an unchanging list, which is not copied and so may work each one out on demand
     */
    public Laws withNumberedStarts(List<String> fens) {
        return amend(draft -> draft.numberedStarts = fens);
    }

    /** Returns these laws with only some kinds of piece: a position that has another is refused. */
    public Laws withOnly(Role first, Role... others) {
        return amend(draft -> draft.roles = EnumSet.of(first, others));
    }

    /**
     * Returns these laws with other choices for a pawn on the last rank, the best first. With none, it stays a pawn.
     */
    public Laws withPromotions(Role... roles) {
        List<Role> choices = List.of(roles);
        if (choices.contains(Role.PAWN) || Set.copyOf(choices).size() < choices.size()) {
            throw new IllegalArgumentException("promotions must be different pieces, and no pawn: " + choices);
        }
        return amend(draft -> draft.promotions = choices);
    }

    public Laws withCastling(Castling castling) {
        return amend(draft -> draft.castling = castling);
    }

    public Laws withStalemate(Stalemate stalemate) {
        return amend(draft -> draft.stalemate = stalemate);
    }

    /** Returns these laws without check, mate or castling: a king can be taken, and a side may have any number. */
    public Laws withoutCheck() {
        return withCastling(Castling.NONE).amend(draft -> draft.check = false);
    }

    /** Returns these laws with any capture compulsory. */
    public Laws withCompulsoryCaptures() {
        return amend(draft -> draft.compulsoryCaptures = true);
    }

    /**
     * Returns these laws with one more way to win.
     *
     * @param reason names it as an {@link Outcome} does, such as {@code king-of-the-hill}
     */
    public Laws withGoal(String reason, Goal goal) {
        List<Victory> victories = new ArrayList<>(terms.victories);
        victories.add(new Victory(goal, Outcome.win(Side.WHITE, reason), Outcome.win(Side.BLACK, reason)));
        return amend(draft -> draft.victories = victories);
    }

    /**
     * Returns these laws with the goal of giving 1 to 99 checks. A FEN then carries the checks left, as {@code 3+3}.
     */
    public Laws withChecksToWin(String reason, int checks) {
        if (checks < 1 || checks > MOST_CHECKS) {
            throw new IllegalArgumentException(
                    "the checks to win must be from 1 to " + MOST_CHECKS + ", not " + checks);
        }
        return withGoal(reason, (board, side) -> board.checksGiven(side.ordinal()) >= checks)
                .amend(draft -> draft.checksToWin = checks);
    }

    /** Returns these laws, having made sure that they do not contradict each other. */
    Laws consistent() {
        if (!terms.roles.containsAll(terms.promotions)) {
            throw new IllegalStateException(
                    "a pawn may become " + terms.promotions + ", but the game has only " + terms.roles);
        }
        if (terms.check && (terms.promotions.contains(Role.KING) || !has(Role.KING))) {
            throw new IllegalStateException("a game with check has one king a side: add withoutCheck()");
        }
        if (!terms.check && (terms.castling != Castling.NONE || terms.checksToWin > 0)) {
            throw new IllegalStateException("a game without check has no castling and counts no checks");
        }
        return this;
    }

    /** Returns the win of a side that has reached a goal: of the one that moved last, if both have. */
    @Nullable
    Outcome goalReached(ChessBoard board) {
        Outcome byLastMove = goalReached(board, board.sideToMove().opponent());
        return byLastMove != null ? byLastMove : goalReached(board, board.sideToMove());
    }

    private @Nullable Outcome goalReached(ChessBoard board, Side side) {
        for (int i = 0; i < terms.victories.size(); i++) {
            Victory victory = terms.victories.get(i);
            if (victory.goal().isReached(board, side)) {
                return side == Side.WHITE ? victory.forWhite() : victory.forBlack();
            }
        }
        return null;
    }

    boolean hasGoal() {
        return !terms.victories.isEmpty();
    }

    /** Returns whether mate is the one way to win, so that what is known of dead positions in chess holds. */
    boolean isWonOnlyByMate() {
        return terms.check && terms.stalemate == Stalemate.DRAWS && !hasGoal();
    }

    String start() {
        return terms.start;
    }

    List<String> numberedStarts() {
        return terms.numberedStarts;
    }

    boolean has(Role role) {
        return terms.roles.contains(role);
    }

    List<Role> promotions() {
        return terms.promotions;
    }

    Castling castling() {
        return terms.castling;
    }

    Stalemate stalemate() {
        return terms.stalemate;
    }

    boolean hasCheck() {
        return terms.check;
    }

    boolean hasCompulsoryCaptures() {
        return terms.compulsoryCaptures;
    }

    int checksToWin() {
        return terms.checksToWin;
    }

    private Laws amend(Consumer<Draft> amendment) {
        Draft draft = terms.copy();
        amendment.accept(draft);
        return new Laws(draft);
    }
}
