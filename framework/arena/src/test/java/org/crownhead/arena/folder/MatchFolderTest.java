package org.crownhead.arena.folder;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.arena.Plans.VARIANTS;
import static org.crownhead.arena.Plans.quick;
import static org.crownhead.arena.Plans.run;
import static org.crownhead.arena.Plans.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.crownhead.arena.json.MatchJson;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.opening.Opening;
import org.crownhead.arena.runner.Adjudication;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.schedule.Format;
import org.crownhead.arena.schedule.Round;
import org.crownhead.arena.stats.Sprt;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Ply;
import org.crownhead.records.Result;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchFolderTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aKillAtAnyPointOfTheLastGameLosesAndDoublesNothing() throws Exception {
        start(quick().games(4).build());
        List<String> whole = moves("russian.pdn");
        String games = Files.readString(folder.resolve("russian.pdn"));
        String journal = Files.readString(folder.resolve("journal.txt"));
        int lastGame = games.lastIndexOf("[Event ");
        int lastLine = journal.lastIndexOf('\n', journal.length() - 2) + 1;
        int[][] cuts = {
            {lastGame, lastLine},
            {lastGame + 9, lastLine},
            {games.length() - 3, lastLine},
            {games.length(), lastLine},
            {games.length(), lastLine + 4},
            {games.length(), journal.length() - 1},
            // A power cut may keep the journal's line and not the game.
            {lastGame - 50, journal.length()},
            {0, 0}
        };
        for (int[] cut : cuts) {
            Files.writeString(folder.resolve("russian.pdn"), games.substring(0, cut[0]));
            Files.writeString(folder.resolve("journal.txt"), journal.substring(0, cut[1]));
            int end = games.lastIndexOf("[Event ", cut[0]);
            MatchSnapshot before = new MatchSnapshot(folder);
            String committed = before.games().stream().map(before::textOf).collect(Collectors.joining());
            assertThat(committed).as("what a snapshot finds").isEqualTo(games.substring(0, Math.max(0, end)));
            assertThat(resume().summary().overall().games()).isEqualTo(4);
            assertThat(moves("russian.pdn")).isEqualTo(whole);
            assertThat(resume().progress().played()).isEqualTo(4);
        }
    }

    @Test
    void aSnapshotHasTheResultsOfItsMatchAndRefusesAnEditedGame() throws Exception {
        MatchPlan plan = quick().players("random", "random", "random")
                .format(Format.KNOCKOUT)
                .games(2)
                .build();
        MatchResults played = run(plan, runner(2), MatchFolder.create(folder, VARIANTS));
        MatchSnapshot snapshot = new MatchSnapshot(folder);

        assertThat(MatchJson.of(snapshot.results())).isEqualTo(MatchJson.of(played));

        Path file = folder.resolve("russian.pdn");
        Files.writeString(file, "{mine} " + Files.readString(file));
        assertThatThrownBy(() -> snapshot.textOf(snapshot.games().get(0))).hasMessageContaining("has been changed");
    }

    @Test
    void aFolderIsRunningWhileItsStoreIsOpenEvenIfARivalWasRefused() {
        MatchPlan plan = quick().build();
        try (MatchFolder store = MatchFolder.create(folder, VARIANTS)) {
            store.open(plan, (number, outcome) -> {});
            assertThatThrownBy(this::resume).hasMessageContaining("in use");
            assertThat(MatchSnapshot.isRunning(folder)).isTrue();
        }
        assertThat(MatchSnapshot.isRunning(folder)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"SWISS", "KNOCKOUT"})
    void aMatchOfRoundsResumesFromTheMiddleOfOneAtAnotherConcurrency(Format format) throws Exception {
        MatchPlan plan = quick().variants("russian", "english")
                .players(Collections.nCopies(5, "random").toArray(String[]::new))
                .format(format)
                .games(2)
                .build();
        List<Round> rounds =
                run(plan, runner(3), MatchFolder.create(folder, VARIANTS)).rounds();
        List<String> whole = moves("english.pdn");
        Path journal = folder.resolve("journal.txt");
        Files.write(journal, Files.readAllLines(journal).subList(0, 10));

        assertThat(resume().rounds()).hasSize(3).isEqualTo(rounds);
        assertThat(moves("english.pdn")).containsExactlyInAnyOrderElementsOf(whole);
        assertThat(records("english.pdn").get(0).tag("Stage"))
                .contains(rounds.get(0).name());
    }

    @Test
    void unequalClocksHaveATagEach() throws Exception {
        start(quick().players("random:match.clock=1+2", "random").games(2).build());

        assertThat(records("russian.pdn").get(1).tags())
                .containsEntry("WhiteTimeControl", "-")
                .containsEntry("BlackTimeControl", "60+2")
                .doesNotContainKey("TimeControl");
    }

    @Test
    void textThatTheJournalDoesNotKnowIsSetAsideNotDeleted() throws Exception {
        start(quick().games(2).build());
        Files.writeString(folder.resolve("russian.pdn"), "{my notes}", APPEND);
        resume();
        assertThat(folder.resolve("set-aside.txt")).content().contains("{my notes}");
        assertThat(warnings).singleElement().asString().contains("set-aside.txt");
    }

    @Test
    void anEditedGameFileIsRefusedAndLeftAlone() throws Exception {
        start(quick().games(2).build());
        Path file = folder.resolve("russian.pdn");
        String edited = Files.readString(file).replace("\n", "\r\n");
        Files.writeString(file, edited);
        assertThatThrownBy(this::resume).isInstanceOf(BadInputException.class).hasMessageContaining("has been changed");
        assertThat(Files.readString(file)).isEqualTo(edited);
    }

    @Test
    void aDoubledLineInTheJournalIsRefused() throws Exception {
        start(quick().games(2).build());
        Path journal = folder.resolve("journal.txt");
        Files.writeString(journal, Files.readString(journal), APPEND);
        assertThatThrownBy(this::resume).hasMessageContaining("journal.txt, line 3: damaged");
    }

    @Test
    void nothingIsOverwritten() throws Exception {
        Files.writeString(folder.resolve("chess.pgn"), "mine");
        assertThatThrownBy(() -> start(quick().variants("chess").build())).hasMessageContaining("would be overwritten");
        start(quick().games(2).build());
        assertThatThrownBy(() -> start(quick().variants("turkish").build()))
                .hasMessageContaining("already holds a match");
        assertThatThrownBy(() -> run(quick().build(), runner(1), MatchFolder.resume(folder, VARIANTS, warnings::add)))
                .hasMessageContaining("holds another match");
        assertThat(folder.resolve("chess.pgn")).hasContent("mine");
    }

    @Test
    void aRefusedMatchLeavesNoTrace() {
        assertThatThrownBy(() -> start(quick().players("random", "nobody").build()))
                .hasMessageContaining("nobody");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderServesOneMatchAtATime() {
        try (MatchFolder first = MatchFolder.create(folder, VARIANTS)) {
            first.open(quick().build(), (number, outcome) -> {});
            assertThatThrownBy(this::resume).hasMessageContaining("in use");
        }
    }

    @Test
    void thePlanIsKeptWholeUnderAVersion() throws Exception {
        Adjudication rules = new Adjudication(new Adjudication.Resign(3, 600, true), new Adjudication.Draw(1, 2, 3), 4);
        MatchPlan plan = quick().games(2)
                .sprt(Sprt.of(-1.5, 5))
                .conditions(Conditions.USUAL.withAdjudication(rules))
                .book(
                        "russian",
                        List.of(Opening.of(VARIANTS.get("russian").newGame().play("c3-d4"))))
                .build();
        start(plan);
        assertThat(MatchFolder.planOf(folder)).isEqualTo(plan);

        Path file = folder.resolve("match.json");
        Files.writeString(file, Files.readString(file).replace("\"version\" : 2", "\"version\" : 3"));
        assertThatThrownBy(this::resume).hasMessageContaining("has version 3");
        Files.writeString(file, "{\"version\": 1, \"plan\": {}}");
        assertThatThrownBy(this::resume).isInstanceOf(BadInputException.class).hasMessageContaining("damaged");
    }

    @Test
    void aRecordHoldsEachMovesScoreAndTimeTheFaultAndTheWorker() {
        GameOrder order = new GameOrder(
                5,
                "chess",
                Opening.of(VARIANTS.get("chess").newGame().play("e4")),
                new GameOrder.Seat("A \"quoted\" name", "random", 0),
                new GameOrder.Seat("B", "random", 0),
                Conditions.USUAL);
        List<GameResult.Ply> plies = List.of(new GameResult.Ply("e5", "-0.35", 12, 103_400_000));
        try (MatchFolder store = MatchFolder.create(folder, VARIANTS)) {
            store.open(quick().variants("chess").build(), (number, outcome) -> {});
            store.keep(order, new GameResult(5, plies, Side.BLACK, "illegal-move", "said } 1-0 [Event", "far"));
        }
        assertThat(records("chess.pgn")).singleElement().satisfies(record -> {
            assertThat(record.result()).isEqualTo(Result.BLACK_WINS);
            assertThat(record.tags())
                    .containsEntry("White", "A \"quoted\" name")
                    .containsEntry("Round", "3.2")
                    .containsEntry("Termination", "rules infraction")
                    .containsEntry("Worker", "far");
            assertThat(record.plies())
                    .extracting(ply -> ply.comments().get(0))
                    .containsExactly("book", "-0.35/12 0.103s");
        });
    }

    private void start(MatchPlan plan) throws InterruptedException {
        run(plan, runner(1), MatchFolder.create(folder, VARIANTS));
    }

    private MatchResults resume() throws InterruptedException {
        return run(MatchFolder.planOf(folder), runner(1), MatchFolder.resume(folder, VARIANTS, warnings::add));
    }

    private List<String> moves(String file) {
        return records(file).stream()
                .map(record -> record.tags().get("Round")
                        + record.plies().stream().map(Ply::move).toList())
                .toList();
    }

    private List<GameRecord> records(String file) {
        try (GameReader games = GameReader.open(folder.resolve(file), ReadOptions.of(VARIANTS))) {
            return games.stream().map(ReadGame::record).toList();
        }
    }
}
