package org.crownhead.web.gallery;

import java.util.List;
import org.crownhead.game.Game;
import org.crownhead.game.Illustration;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Continuations;
import org.crownhead.text.BadInputException;
import org.crownhead.web.board.FrameJson;

/**
 * A picture of one rule, with what the rules make of its clicks.
 *
 * @param next the squares on which a move that the clicks only begin may go on
 * @param victims the squares of the pieces that the move takes
 */
record IllustrationJson(
        String caption,
        FrameJson frame,
        List<Integer> clicked,
        boolean allowed,
        List<Integer> next,
        List<Integer> victims,
        List<Integer> marked,
        List<Integer> focus) {

    static IllustrationJson of(Variant<?> variant, Illustration illustration) {
        if (!illustration.holdsIn(variant)) {
            throw new BadInputException("its rules contradict the illustration \"" + illustration.caption() + "\"");
        }
        Position<?> position = Position.read(variant, illustration.position(), warning -> {});
        Continuations ways = position.continuations(illustration.clicked());
        return new IllustrationJson(
                illustration.caption(),
                FrameJson.of(Game.from(position)),
                illustration.clicked(),
                illustration.isAllowed(),
                illustration.clicked().isEmpty() ? List.of() : ways.squares(),
                ways.moves().stream().findFirst().map(position::victims).orElse(List.of()),
                illustration.marked(),
                illustration.focus());
    }
}
