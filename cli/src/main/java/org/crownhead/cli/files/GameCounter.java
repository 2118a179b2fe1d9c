package org.crownhead.cli.files;

import org.crownhead.cli.console.Console;
import org.crownhead.records.file.ReadGame;

/** Prints the errors and warnings of a file's games, and counts the games. */
final class GameCounter {
    private final Console console;
    private long games;
    private long plies;
    private long bad;

    GameCounter(Console console) {
        this.console = console;
    }

    void add(ReadGame game) {
        games++;
        plies += game.plies();
        game.warnings().forEach(console::warn);
        game.error().ifPresent(error -> {
            if (!game.isErrorRepeated()) {
                console.error(error);
            }
            bad++;
        });
    }

    /** Counts a game that was not replayed to its end, so its errors are unknown. */
    void addUnchecked() {
        games++;
    }

    long games() {
        return games;
    }

    long bad() {
        return bad;
    }

    static String games(long number) {
        return count(number, "game", "games");
    }

    static String count(long number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    @Override
    public String toString() {
        return games(games) + ", " + count(plies, "ply", "plies") + ", "
                + (bad == 0 ? "no errors" : count(bad, "bad game", "bad games"));
    }
}
