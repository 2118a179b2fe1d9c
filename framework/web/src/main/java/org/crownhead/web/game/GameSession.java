package org.crownhead.web.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.crownhead.game.Game;
import org.crownhead.play.PlayController;
import org.crownhead.text.BadInputException;
import org.crownhead.web.board.EntryJson;
import org.crownhead.web.board.FrameJson;
import org.crownhead.web.http.Quota;
import org.jspecify.annotations.Nullable;

/**
 * Adapts a {@link PlayController} to the JSON routes, and caches the frames of its game under the controller's lock.
 */
final class GameSession {
    private final PlayController controller;
    private final @Nullable Integer level;
    private final List<FrameJson> frames = new ArrayList<>();

    GameSession(PlayController controller, @Nullable Integer level) {
        this.controller = controller;
        this.level = level;
    }

    PlayController controller() {
        return controller;
    }

    GameStateJson state(String id) {
        synchronized (controller) {
            Game current = controller.arbiter().game();
            int cached = frames.size();
            Stream.iterate(current, Game::undo)
                    .limit(current.plies() + 1L - cached)
                    .forEach(game -> frames.add(cached, FrameJson.of(game)));
            return GameStateJson.of(id, controller, level, List.copyOf(frames));
        }
    }

    /** Returns the continuations of some clicks. The first click, if it is on a piece on the board, touches it. */
    EntryJson enter(@Nullable List<Integer> clicked) {
        synchronized (controller) {
            Game game = controller.requireHumanTurn();
            List<Integer> squares = EntryJson.squares(game, clicked);
            squares.stream()
                    .limit(1)
                    .filter(at -> at < game.variant().layout().squares()
                            && game.pieceAt(at).isPresent())
                    .forEach(controller::touch);
            return EntryJson.of(controller.arbiter(), squares);
        }
    }

    void move(String text) {
        synchronized (controller) {
            Game game = controller.requireHumanTurn();
            Quota.PLIES.check(game.plies() + 1L);
            controller.play(game.move(text));
        }
    }

    void claimDraw(Optional<String> announced) {
        synchronized (controller) {
            Game game = controller.requireHumanTurn();
            try {
                controller.draws().claim(announced.map(game::move));
            } catch (BadInputException e) {
                // If the move of a wrong claim was played, the client needs the new state and the AI's reply.
                if (game.equals(controller.arbiter().game())) {
                    throw e;
                }
            }
        }
    }

    void undo() {
        synchronized (controller) {
            controller.undo();
            controller.scoresheet().discardUndoneMoves();
            int valid = controller.arbiter().game().plies() + 1;
            frames.subList(Math.min(valid, frames.size()), frames.size()).clear();
        }
    }
}
