package org.crownhead.web.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.Forfeit;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.game.Drill;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.play.PlayController;
import org.crownhead.play.explain.OutcomeExplainer;
import org.crownhead.play.json.StateJson.OutcomeJson;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.Side;
import org.crownhead.web.board.EntryJson;
import org.crownhead.web.board.FrameJson;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game in progress.
 *
 * @param frames its start, and the position after each move
 * @param entry how a person's move can begin now
 * @param status its status, in words
 * @param offer the side whose offer of a draw stands
 * @param claim a claim of a draw that a person could rightly make now
 * @param explanation why the game has ended
 * @param values what each piece of the layout is worth, in hundredths of a pawn or a man
 * @param clock the time control, as a request for another game takes it
 */
record GameStateJson(
        String id,
        String variant,
        SideJson white,
        SideJson black,
        boolean strict,
        @Nullable String drill,
        long pliesBefore,
        List<FrameJson> frames,
        EntryJson entry,
        List<String> status,
        boolean thinking,
        boolean canUndo,
        @Nullable String offer,
        @Nullable ClaimJson claim,
        @Nullable OutcomeJson outcome,
        @Nullable Explanation explanation,
        List<Integer> values,
        @Nullable String clock) {

    /** A side, with its level if the AI plays it, and the milliseconds on its clock if it has one. */
    record SideJson(@Nullable Integer level, @Nullable Long clock) {
        static SideJson of(PlayController controller, @Nullable Integer level, Side side) {
            // A resumed game has only the clocks after its last move.
            boolean hasFlagFallen = controller
                    .arbiter()
                    .forfeit()
                    .filter(it -> it.side() == side && it.reason().equals(Forfeit.FLAG))
                    .isPresent();
            return new SideJson(
                    controller.isHuman(side) ? null : level,
                    controller
                            .arbiter()
                            .clock(side)
                            .map(left -> hasFlagFallen ? 0 : left.remaining().toMillis())
                            .orElse(null));
        }
    }

    /** A claim, with the move that must be announced if the position on the board is not enough. */
    record ClaimJson(String reason, @Nullable String move) {
        static Optional<ClaimJson> find(Game game, List<Move> allowed) {
            return game.claims().stream()
                    .map(reason -> new ClaimJson(reason, null))
                    .findFirst()
                    .or(() -> allowed.stream()
                            .flatMap(move ->
                                    game.play(move).claims().stream().map(reason -> new ClaimJson(reason, move.text())))
                            .findFirst());
        }
    }

    static GameStateJson of(String id, PlayController controller, @Nullable Integer level, List<FrameJson> frames) {
        Arbiter arbiter = controller.arbiter();
        Game game = arbiter.game();
        boolean isHumanTurn = !controller.isAiToMove() && !arbiter.isOver();
        return new GameStateJson(
                id,
                game.variant().info().id(),
                SideJson.of(controller, level, Side.WHITE),
                SideJson.of(controller, level, Side.BLACK),
                arbiter.regulations().isStrict(),
                controller.settings().drill().map(Drill::id).orElse(null),
                game.start().toPosition().pliesBefore(),
                frames,
                isHumanTurn ? EntryJson.of(arbiter, List.of()) : EntryJson.NONE,
                controller.status(),
                controller.isAiToMove(),
                controller.canUndo(),
                arbiter.offer().map(Side::id).orElse(null),
                isHumanTurn && arbiter.mayClaim()
                        ? ClaimJson.find(game, arbiter.allowedMoves()).orElse(null)
                        : null,
                arbiter.outcome().map(OutcomeJson::of).orElse(null),
                OutcomeExplainer.of(arbiter).orElse(null),
                IntStream.range(0, game.variant().layout().pieces().size())
                        .mapToObj(game.variant().heuristics()::pieceValue)
                        .toList(),
                clockText(arbiter.regulations().timeControl()));
    }

    private static @Nullable String clockText(TimeControl control) {
        return control.isTimed()
                ? control.periods().stream()
                        .map(period -> (period.moves() > 0 ? period.moves() + "/" : "")
                                + period.time().toMinutes() + ":"
                                + period.time().toMillis() % 60_000 / 1000.0
                                + "+" + period.increment().toMillis() / 1000.0)
                        .collect(Collectors.joining(","))
                : null;
    }
}
