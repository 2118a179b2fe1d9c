package org.crownhead.chess;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.Squares;
import org.crownhead.chess.description.OutcomeDescription;
import org.crownhead.chess.endings.CommonEndings;
import org.crownhead.chess.endings.Goals;
import org.crownhead.chess.winnability.WinnabilitySearch;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Decides how a game ends (articles 5 and 9). */
final class ChessRules implements Rules<ChessBoard> {
    private final ChessVariant variant;
    private final Goals<ChessBoard> goals;
    private final CommonEndings endings;

    ChessRules(ChessVariant variant) {
        this.variant = variant;
        this.goals = variant.goals();
        this.endings = variant.endings();
    }

    @Override
    public Outcome outcome(ChessBoard board) {
        Outcome goal = goals.reached(board, board.sideToMove());
        return goal != null ? goal : endings.withoutMoves(board);
    }

    @Override
    public @Nullable Outcome adjudicate(ChessBoard board) {
        // Material is rarely insufficient while a pawn, rook or queen is left; possibleWinners covers that case.
        if ((board.current().pawns() | board.current().straightSliders()) == 0
                && !variant.hasWinningMaterial(board, Side.WHITE)
                && !variant.hasWinningMaterial(board, Side.BLACK)) {
            return CommonEndings.DEAD_POSITION;
        }
        return endings.adjudicate(board);
    }

    @Override
    public List<String> claims(ChessBoard board) {
        return endings.claims(board);
    }

    @Override
    public int moveCounts() {
        return 1;
    }

    @Override
    public int pliesLeft(ChessBoard board, int count) {
        return endings.pliesLeft(board);
    }

    @Override
    public Optional<Set<Side>> possibleWinners(ChessBoard board) {
        return Optional.of(new WinnabilitySearch<>(
                        variant.moveGenerator(), this, variant::hasWinningMaterial, variant.isWonOnlyByMate(), board)
                .possibleWinners());
    }

    @Override
    public List<EndCondition> endConditions() {
        return endings.endConditions(goals.reasons());
    }

    @Override
    public boolean allowsDraws() {
        return endings.allowsDraws();
    }

    @Override
    public Optional<Explanation> explainOutcome(ChessBoard board, Outcome outcome) {
        return new OutcomeDescription(variant.ruleSet(), variant.layout(), board, threatened(board), checkers(board))
                .of(outcome);
    }

    @Override
    public Optional<String> standing(ChessBoard board) {
        return endings.standing(board);
    }

    @Override
    public List<Integer> threatened(ChessBoard board) {
        return board.isCheck() ? List.of(Squares.first(board.current().royalKing())) : List.of();
    }

    @Override
    public List<Integer> checkers(ChessBoard board) {
        return BitSet.valueOf(new long[] {board.current().checkers()}).stream()
                .boxed()
                .toList();
    }

    /** Article 4.4.3: king and then rook, both on their first rank, is taken for an attempt to castle. */
    @Override
    public boolean movesTogether(ChessBoard board, int first, int second) {
        long home = Squares.onOwnRank(board.turn(), 0);
        return variant.orthodoxRules().hasCastling()
                && Squares.contains(board.current().royalKing() & home, first)
                && Squares.contains(board.role(ChessPieces.ROOK) & home, second);
    }
}
