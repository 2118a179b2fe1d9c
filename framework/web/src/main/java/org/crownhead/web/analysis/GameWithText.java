package org.crownhead.web.analysis;

import java.util.ArrayList;
import java.util.List;
import org.crownhead.records.Letters;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.BadInputException;
import org.crownhead.web.http.Quota;

/** A game, and the part of a file's text from which it was read. */
record GameWithText(ReadGame game, String text) {
    /** Reads at least one game. Their texts together are the whole text, with every line end as LF. */
    static List<GameWithText> split(String file, String name, ReadOptions options) {
        String text = file.replaceAll("\r\n?", "\n");
        List<GameWithText> games = new ArrayList<>();
        int start = 0;
        for (ReadGame game : GameReader.of(text, name, options)) {
            Quota.FILE_GAMES.check(game.number());
            int end = Math.toIntExact(game.textEnd());
            games.add(new GameWithText(game, text.substring(start, end)));
            start = end;
        }
        if (games.isEmpty()) {
            throw new BadInputException(name + " holds no game");
        }
        return games;
    }

    /** Returns the game in a format, with any wrong move as it is. A text that cannot be parsed stays as it is too. */
    String export(GameFormat format) {
        return game.isDamaged() ? text : format.write(game, Letters.STANDARD);
    }
}
