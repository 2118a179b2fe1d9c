package org.crownhead.chess.description;

import static org.crownhead.chess.rules.ChessRule.ANY_PIECE;
import static org.crownhead.chess.rules.ChessRule.BLAST;
import static org.crownhead.chess.rules.ChessRule.CHECKS_REASON;
import static org.crownhead.chess.rules.ChessRule.CHECKS_TO_WIN;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION_COUNT;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION_REASON;
import static org.crownhead.chess.rules.ChessRule.EXTINCTION_TYPES;
import static org.crownhead.chess.rules.ChessRule.FLAG_PIECE;
import static org.crownhead.chess.rules.ChessRule.FLAG_REASON;
import static org.crownhead.chess.rules.ChessRule.FLAG_REGION;
import static org.crownhead.chess.rules.ChessRule.MOVE_RULE;
import static org.crownhead.chess.rules.ChessRule.MOVE_RULE_TYPES;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.spi.Board;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.jspecify.annotations.Nullable;

/** Tells a beginner why a game has ended, for the endings that are particular to the chess family. */
public final class OutcomeDescription {
    private final ChessRuleSet rules;
    private final Layout layout;
    private final Board board;
    private final List<Integer> threatened;
    private final List<Integer> check;

    /** Takes the last position, with the squares of its pieces that are in check and of those that give it. */
    public OutcomeDescription(
            ChessRuleSet rules, Layout layout, Board board, List<Integer> threatened, List<Integer> checkers) {
        this.rules = rules;
        this.layout = layout;
        this.board = board;
        this.threatened = threatened;
        this.check = Stream.concat(checkers.stream(), threatened.stream()).toList();
    }

    public Optional<Explanation> of(Outcome outcome) {
        String reason = outcome.reason();
        Side winner = outcome.winner();
        if (reason.equals(rules.get(FLAG_REASON))) {
            return flag(winner);
        }
        if (winner != null && reason.equals(rules.get(CHECKS_REASON))) {
            return say(winner + " has given " + Prose.count(rules.get(CHECKS_TO_WIN), "check") + ".", check);
        }
        if (winner != null && reason.equals(rules.get(EXTINCTION_REASON))) {
            return extinction(rules.get(EXTINCTION).equals(Optional.of(Verdict.WINS)) ? winner : winner.opponent());
        }
        Side mover = board.sideToMove();
        return switch (reason) {
            case "checkmate" ->
                threatened.stream()
                        .findFirst()
                        .flatMap(royal -> say(
                                "Checkmate: " + mover + "'s " + pieceOn(royal).name()
                                        + " is attacked, and no move can save it.",
                                check));
            case "stalemate" -> say("Stalemate: " + mover + " is not in check, but has no move.", squaresOf(mover));
            case "perpetual-check" -> say("The same checks were given again and again.", check);
            case "fifty-moves", "move-rule" -> moveRule(rules.get(MOVE_RULE));
            case "seventy-five-moves", "move-limit" -> moveRule(rules.get(MOVE_RULE) * 3 / 2);
            default -> Optional.empty();
        };
    }

    private Optional<Explanation> flag(@Nullable Side winner) {
        if (winner == null) {
            return say(
                    "Both sides have reached the goal.",
                    Stream.of(Side.values())
                            .flatMap(side -> arrived(side).stream())
                            .toList());
        }
        List<Integer> squares = arrived(winner);
        return squares.stream()
                .findFirst()
                .flatMap(square -> say(
                        winner + "'s " + pieceOn(square).name() + " has reached the goal, on " + layout.name(square)
                                + ".",
                        squares));
    }

    private List<Integer> arrived(Side side) {
        return squaresOf(side, rules.get(FLAG_PIECE).of(side.ordinal())).stream()
                .filter(square ->
                        rules.get(FLAG_REGION).of(side.ordinal()).contains(layout.file(square), layout.rank(square)))
                .toList();
    }

    private Optional<Explanation> extinction(Side side) {
        return Stream.concat(Stream.of(ANY_PIECE), rules.pieceNames().stream())
                .filter(rules.get(EXTINCTION_TYPES)::contains)
                .filter(kind -> squaresOf(side, kind).size() <= rules.get(EXTINCTION_COUNT))
                .findFirst()
                .flatMap(kind -> say(extinct(side, kind), squaresOf(side, kind)));
    }

    private String extinct(Side side, String kind) {
        String noun = kind.equals(ANY_PIECE) ? "piece" : kind;
        int left = squaresOf(side, kind).size();
        if (left > 0) {
            return side + " has only " + Prose.count(left, noun) + " left.";
        }
        return rules.get(BLAST) ? side + "'s " + noun + " has been blown up." : side + " has no " + noun + " left.";
    }

    private Optional<Explanation> moveRule(int moves) {
        String restarting = Prose.sided(rules.get(MOVE_RULE_TYPES), new Prose(rules)::anyOf);
        return say(
                "Each side has made " + Prose.count(moves, "move") + " with no capture"
                        + (restarting.equals(Prose.choice(List.of())) ? "." : " and no move of " + restarting + "."),
                List.of());
    }

    private List<Integer> squaresOf(Side side) {
        return squaresOf(side, ANY_PIECE);
    }

    private List<Integer> squaresOf(Side side, String kind) {
        return IntStream.range(0, layout.squares())
                .filter(square ->
                        board.pieceAt(square) != Board.EMPTY && pieceOn(square).side() == side)
                .filter(square ->
                        kind.equals(ANY_PIECE) || pieceOn(square).name().equals(kind))
                .boxed()
                .toList();
    }

    private Piece pieceOn(int square) {
        return layout.pieces().get(board.pieceAt(square));
    }

    private static Optional<Explanation> say(String words, List<Integer> squares) {
        return Optional.of(new Explanation(words, squares));
    }
}
