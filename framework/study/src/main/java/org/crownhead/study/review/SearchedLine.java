package org.crownhead.study.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Score;
import org.crownhead.records.Ply;
import org.crownhead.spi.Outcome;

/** The positions of a line of play, and the best line that has been found in each. */
final class SearchedLine {
    /** The position before each ply, and the last. */
    private final List<Game> games = new ArrayList<>();
    /** Each ply's move, unless it is a null move or a setup. */
    private final List<Optional<Move>> moves = new ArrayList<>();

    private final Map<Integer, Analysis.Line> found = new HashMap<>();

    /** Plays some plies. Where they go on past a draw by rule, as old records do, its count begins again. */
    SearchedLine(Game start, List<Ply> plies) {
        Game game = start;
        for (Ply ply : plies) {
            Game before = game.isOver() ? game.variant().newGame(game.position()) : game;
            game = ply.playOn(before);
            games.add(before);
            moves.add(game.plies() > before.plies() ? game.lastMove() : Optional.empty());
        }
        games.add(game);
    }

    int plies() {
        return moves.size();
    }

    /** Returns whether a verdict depends on a search of a position. Where there is one move, the next position tells. */
    boolean needsSearch(int index) {
        boolean follows = index > 0 && hasMove(index - 1);
        return !games.get(index).isOver() && !isForced(index) && (follows || hasMove(index));
    }

    /** Returns the first position from one on that is not left by a forced move. */
    int skipForced(int index) {
        int next = index;
        while (isForced(next)) {
            next++;
        }
        return next;
    }

    void search(int index, Analyst analyst) throws InterruptedException {
        found.put(index, analyst.bestLine(games.get(index)));
    }

    void continueBestLine(int index, Analyst analyst) throws InterruptedException {
        found.put(index, analyst.continued(games.get(index), Objects.requireNonNull(found.get(index))));
    }

    /** Returns the verdict on each move. Every position that needs a search must have had one. */
    List<MoveReview> reviews() {
        return IntStream.range(0, plies())
                .mapToObj(this::review)
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<MoveReview> review(int index) {
        return moves.get(index).map(move -> {
            Analysis.Line played = new Analysis.Line(scoreOf(index), List.of(move));
            return new MoveReview(index, games.get(index), move, played.score(), found.getOrDefault(index, played));
        });
    }

    private boolean hasMove(int index) {
        return index < moves.size() && moves.get(index).isPresent();
    }

    private boolean isForced(int index) {
        return hasMove(index) && games.get(index).legalMoves().size() == 1;
    }

    private Score scoreOf(int index) {
        Optional<Outcome> outcome = games.get(index + 1).outcome();
        if (outcome.isPresent()) {
            return outcome.get().isDraw()
                    ? Score.estimate(0)
                    : Score.forced(outcome.get().winner() == games.get(index).turn() ? 1 : -1);
        }
        Score reply = isForced(index + 1)
                ? scoreOf(index + 1)
                : Objects.requireNonNull(found.get(index + 1)).score();
        // A forced win counts the winner's moves, of which this is one more.
        return reply.isForced() && reply.value() <= 0 ? Score.forced(1 - reply.value()) : reply.negate();
    }
}
