package org.crownhead.web.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.game.Game;
import org.crownhead.play.json.StateJson.OutcomeJson;
import org.crownhead.spi.Side;
import org.crownhead.web.board.FrameJson;
import org.jspecify.annotations.Nullable;

/** The latest position on each board of a running match. A finished game stays until another needs its board. */
final class LiveBoards implements MatchRun.Watcher {
    private final List<BoardJson> boards = new ArrayList<>();
    private final Map<Integer, Map<Side, Long>> clocks = new HashMap<>();
    private final BitSet finished = new BitSet();

    /** A player, with the milliseconds that its clock showed after the last move. */
    record SeatJson(String name, @Nullable Long clock) {}

    record BoardJson(
            int game,
            String variant,
            SeatJson white,
            SeatJson black,
            int plies,
            FrameJson frame,
            @Nullable OutcomeJson outcome) {
        BoardJson endedIn(OutcomeJson ending) {
            return new BoardJson(game, variant, white, black, plies, frame, ending);
        }
    }

    synchronized List<BoardJson> boards() {
        return List.copyOf(boards);
    }

    @Override
    public synchronized void seesClock(GameOrder order, Side side, Duration remaining) {
        clocks.computeIfAbsent(order.number(), game -> new EnumMap<>(Side.class))
                .put(side, Math.max(0, remaining.toMillis()));
    }

    @Override
    public synchronized void sees(GameOrder order, Game game) {
        Map<Side, Long> times = Objects.requireNonNullElse(clocks.remove(order.number()), Map.of());
        if (finished.get(order.number())) {
            // The game's thread was overtaken by its result.
            return;
        }
        BoardJson board = new BoardJson(
                order.number() + 1,
                order.variant(),
                new SeatJson(order.white().name(), times.get(Side.WHITE)),
                new SeatJson(order.black().name(), times.get(Side.BLACK)),
                game.plies(),
                FrameJson.of(game),
                null);
        boards.stream()
                .filter(shown -> shown.game() == board.game())
                .findFirst()
                .or(() ->
                        boards.stream().filter(shown -> shown.outcome() != null).findFirst())
                .ifPresentOrElse(shown -> boards.set(boards.indexOf(shown), board), () -> boards.add(board));
    }

    @Override
    public synchronized void finished(GameOrder order, GameResult result) {
        finished.set(order.number());
        boards.replaceAll(
                shown -> shown.game() == order.number() + 1 ? shown.endedIn(OutcomeJson.of(result.outcome())) : shown);
    }
}
