package org.crownhead.web.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryRoutesTest {
    private static final String GAME = "{'line': {'variant': 'chess', 'moves': ['e4']}}";

    @TempDir
    private Path folder;

    @Test
    void aFullLibraryHasWarnedAndDropsOnlyAFinishedGame() {
        try (TestServer server = limitedTo(new LibraryLimit(10, 1_000_000))) {
            String unfinished = server.startGame(GAME);
            String finished = server.startGame(GAME);
            server.post(finished + "/resign", "").json();
            for (int count = 2; count < 9; count++) {
                assertThat(server.get("/api/library/usage")
                                .json()
                                .get("warning")
                                .isNull())
                        .isTrue();
                server.post("/api/analyses", "1. e4 1-0").json();
            }
            assertThat(server.get("/api/library/usage").json().get("warning").asText())
                    .contains("10 items or 1 MB", "oldest game that is over");

            server.startGame(GAME);
            assertThat(server.get(finished).status()).isEqualTo(200);
            server.startGame(GAME);
            assertThat(server.get(finished).status()).isEqualTo(404);

            assertThat(server.post("/api/games", GAME).error(429)).contains("the library is full");
            assertThat(server.post("/api/analyses", "1. e4 *").error(429)).contains("the library is full");
            assertThat(server.post(unfinished + "/move", "{'move': 'e5'}").status())
                    .isEqualTo(200);
            assertThat(server.get("/api/library").json().get("items")).hasSize(10);
        }
    }

    @Test
    void nothingIsDroppedIfThatWouldNotMakeRoom() {
        try (TestServer server = limitedTo(new LibraryLimit(10, 2_000))) {
            String finished = server.startGame(GAME);
            server.post(finished + "/resign", "").json();
            server.post("/api/analyses", "1. e4 {" + "long ".repeat(500) + "} *")
                    .json();

            assertThat(server.post("/api/games", GAME).status()).isEqualTo(429);
            assertThat(server.get(finished).status()).isEqualTo(200);
        }
    }

    @Test
    void onlyAnIdNamesAFolderAndAnUnwritableLibrarySaysSo() throws IOException {
        Path notes = Files.createDirectories(folder.resolve("games/notes"));
        Files.writeString(notes.resolve("game.pgn"), "1. e4 *");
        Files.writeString(folder.resolve("analyses"), "a file in the way");
        try (TestServer server = new TestServer(folder)) {
            assertThat(server.get("/api/library").json().get("items")).isEmpty();
            assertThat(server.get("/api/games/notes").status()).isEqualTo(404);
            assertThat(server.get("/api/library/games/notes/file").status()).isEqualTo(404);
            assertThat(server.post("/api/library/games/notes/delete", "").status())
                    .isEqualTo(404);
            assertThat(server.post("/api/library/tables/notes/delete", "").error(404))
                    .contains("keeps no \"tables\"");
            assertThat(server.post("/api/analyses", "1. e4 *").error(400))
                    .contains(folder.resolve("analyses").toString());
        }
        assertThat(notes).isNotEmptyDirectory();
    }

    private TestServer limitedTo(LibraryLimit limit) {
        return new TestServer(folder, binder -> binder.bind(LibraryLimit.class).toInstance(limit));
    }
}
