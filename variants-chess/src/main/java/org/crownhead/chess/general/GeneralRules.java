package org.crownhead.chess.general;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.crownhead.chess.board.ChessLayouts;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.description.OutcomeDescription;
import org.crownhead.chess.endings.CommonEndings;
import org.crownhead.chess.endings.Ending;
import org.crownhead.chess.general.tables.BoardGeometry;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.spi.EndCondition;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Decides how a game on the general board ends. */
public final class GeneralRules implements Rules<GeneralBoard> {
    /** Material is rarely insufficient with more pieces than this; possibleWinners covers that case. */
    private static final int FEW_PIECES = 4;

    private static final Ending PERPETUAL = Ending.of(Verdict.LOSES, "perpetual-check");

    private final GameTables tables;
    private final int repetitions;
    private final GeneralGoals goals;
    private final AddedRules added;
    /** Nothing can be proved about rules in Java. */
    private final boolean hasAddedRules;

    private final CommonEndings endings;
    private final GeneralMaterial material;

    public GeneralRules(GameTables tables, AddedRules added) {
        this.added = added;
        this.tables = tables;
        repetitions = tables.rules.get(ChessRule.REPETITIONS);
        hasAddedRules = !added.equals(AddedRules.NONE);
        goals = new GeneralGoals(tables);
        endings = new CommonEndings(tables.rules);
        material = new GeneralMaterial(tables);
    }

    public GameTables tables() {
        return tables;
    }

    public GeneralGoals generator() {
        return goals;
    }

    public CommonEndings endings() {
        return endings;
    }

    @Override
    public Outcome outcome(GeneralBoard board) {
        Outcome goal = goals.reached(board);
        return goal != null ? goal : endings.withoutMoves(board);
    }

    @Override
    public @Nullable Outcome adjudicate(GeneralBoard board) {
        if (board.placement().occupied().size() <= FEW_PIECES && !mightWin(board, WHITE) && !mightWin(board, BLACK)) {
            return CommonEndings.DEAD_POSITION;
        }
        if (tables.perpetualCheckLoses && repetitions > 0 && board.hasOccurred(repetitions)) {
            boolean byWhite = board.hasCheckedPerpetually(WHITE, repetitions);
            boolean byBlack = board.hasCheckedPerpetually(BLACK, repetitions);
            if (byWhite || byBlack) {
                return byWhite && byBlack ? Outcome.draw(PERPETUAL.reason()) : PERPETUAL.of(byWhite ? WHITE : BLACK);
            }
        }
        return endings.adjudicate(board);
    }

    @Override
    public List<String> claims(GeneralBoard board) {
        return endings.claims(board);
    }

    @Override
    public int moveCounts() {
        return 1;
    }

    @Override
    public int pliesLeft(GeneralBoard board, int count) {
        return endings.pliesLeft(board);
    }

    @Override
    public Optional<Set<Side>> possibleWinners(GeneralBoard board) {
        Set<Side> winners = EnumSet.allOf(Side.class);
        if (!goals.hasMoves(board, board.scratch())) {
            Side winner = outcome(board).winner();
            winners.removeIf(side -> side != winner);
        } else {
            winners.removeIf(side -> !mightWin(board, side.ordinal()));
        }
        return Optional.of(winners);
    }

    @Override
    public List<EndCondition> endConditions() {
        List<String> perpetual = tables.perpetualCheckLoses ? List.of(PERPETUAL.reason()) : List.of();
        return endings.endConditions(Stream.of(goals.reasons(), added.goals(), perpetual)
                .<String>flatMap(Collection::stream)
                .toList());
    }

    @Override
    public boolean allowsDraws() {
        return hasAddedRules || endings.allowsDraws();
    }

    @Override
    public Optional<Explanation> explainOutcome(GeneralBoard board, Outcome outcome) {
        return new OutcomeDescription(
                        tables.rules, ChessLayouts.of(tables.rules), board, threatened(board), checkers(board))
                .of(outcome);
    }

    @Override
    public Optional<String> standing(GeneralBoard board) {
        return endings.standing(board);
    }

    @Override
    public List<Integer> threatened(GeneralBoard board) {
        return board.checkedPieces(board.turn());
    }

    @Override
    public List<Integer> checkers(GeneralBoard board) {
        return threatened(board).stream()
                .flatMap(king -> board.attackers(king, board.turn() ^ 1).stream())
                .distinct()
                .toList();
    }

    /** Article 4.4.3: king and then rook, both on their castling rank, is taken for an attempt to castle. */
    @Override
    public boolean movesTogether(GeneralBoard board, int first, int second) {
        ChessRuleSet rules = tables.rules;
        BoardGeometry geometry = tables.geometry;
        int rank = geometry.ownRank(board.turn(), rules.get(ChessRule.CASTLING_RANK));
        return rules.get(ChessRule.CASTLING)
                && geometry.rank(first) == rank
                && geometry.rank(second) == rank
                && isMoversPiece(board, first, Set.of(rules.get(ChessRule.CASTLING_KING)))
                && isMoversPiece(board, second, rules.get(ChessRule.CASTLING_ROOKS));
    }

    private boolean isMoversPiece(GeneralBoard board, int square, Set<String> names) {
        return Arrays.stream(GameTables.types(tables.rules, names))
                .anyMatch(type -> board.pieceAt(square) == ChessPieces.piece(board.turn(), type));
    }

    private boolean mightWin(GeneralBoard board, int colour) {
        return hasAddedRules || material.mightWin(board, colour) || goals.mightBeWonBy(board, colour);
    }
}
