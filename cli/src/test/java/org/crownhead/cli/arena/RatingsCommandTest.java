package org.crownhead.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RatingsCommandTest {
    private static final String PLAYERS = "[White \"Ada\"] [Black \"Bo\"] [WhiteElo \"1850\"] [BlackElo \"2000\"]";

    @TempDir
    Path folder;

    @Test
    void aGameWonByDefaultIsLeftOut() throws IOException {
        Cli.Run run = rate(PLAYERS + " 1. e4 1-0\n" + PLAYERS + " [Termination \"unplayed\"] 1-0\n");

        assertThat(run.json().get("games").asInt()).isEqualTo(1);
        assertThat(run.err()).contains("left out 1 game unplayed");
    }

    @Test
    void aTimeControlThatGivesNoClassIsNamedOnce() throws IOException {
        Cli.Run run = rate((PLAYERS + " [TimeControl \"15 min\"] 1. e4 1-0\n").repeat(2));

        assertThat(run.json().at("/fide/0/pace").asText()).isEqualTo("classical");
        assertThat(run.err()).containsOnlyOnce("TimeControl \"15 min\"");
    }

    private Cli.Run rate(String games) throws IOException {
        Files.writeString(folder.resolve("club.pgn"), games);
        return Cli.in(folder).run("ratings", "--fide", "--json", "club.pgn");
    }
}
