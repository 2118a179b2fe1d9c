package org.crownhead.arena.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.crownhead.annotation.Internal;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.metrics.GameMetrics;
import org.crownhead.arena.schedule.Fixture;
import org.crownhead.arena.schedule.Tournament;
import org.crownhead.catalog.Variants;
import org.crownhead.records.file.GameFormat;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.TextFiles;

/**
 * The games that a folder's journal had committed at one moment. Reading takes no lock and writes nothing, so the match
 * may be running in any process. Only the report needs the match's variants to be installed.
 */
@Internal
public final class MatchSnapshot {
    private final MatchPlan plan;
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final List<StoredGame> games = new ArrayList<>();
    private final Map<Integer, Place> places = new HashMap<>();

    /**
     * A finished game.
     *
     * @param number its index in the match, from 0
     * @param stage the name of its round, or empty if the format has only one
     */
    public record StoredGame(int number, String variant, String stage, String white, String black, Outcome outcome) {}

    private record Place(Path file, long offset, JournalLine line) {}

    /** Reads a folder, or throws a {@link org.crownhead.text.BadInputException} if it holds no sound match. */
    public MatchSnapshot(Path folder) {
        plan = MatchFolder.planOf(folder);
        // The journal is read first, so that the file of each of its games exists.
        List<String> lines = completeLines(folder.resolve(Journal.NAME));
        plan.variants().forEach(id -> files.put(id, gameFile(folder, id)));
        Tournament tournament = new Tournament(plan.shape());
        List<String> names = plan.names();
        Map<Path, Long> ends = new HashMap<>();
        BitSet seen = new BitSet();
        for (String text : lines) {
            JournalLine line = Journal.parse(folder, text, tournament, seen);
            Fixture fixture = tournament.fixture(line.number());
            String variant = plan.variants().get(fixture.variant());
            Path file = Objects.requireNonNull(files.get(variant));
            long end = ends.merge(file, (long) line.length(), Long::sum);
            if (end > file.toFile().length()) {
                // A power failure lost this game, and resuming will play it and those after it again.
                break;
            }
            places.put(line.number(), new Place(file, end - line.length(), line));
            games.add(new StoredGame(
                    line.number(),
                    variant,
                    tournament.stageName(line.number()),
                    names.get(fixture.white()),
                    names.get(fixture.black()),
                    line.outcome()));
            seen.set(line.number());
            tournament.add(line.number(), line.outcome().points(Side.WHITE));
        }
    }

    /** Returns whether any process is playing a folder's match. */
    public static boolean isRunning(Path folder) {
        return MatchLock.isHeld(folder);
    }

    public MatchPlan plan() {
        return plan;
    }

    /** Returns the games in the order in which they ended. */
    public List<StoredGame> games() {
        return List.copyOf(games);
    }

    public MatchResults results() {
        return Match.resultsOf(plan, new GameStore() {
            @Override
            public void open(MatchPlan same, BiConsumer<Integer, Outcome> storedGames) {
                games.forEach(game -> storedGames.accept(game.number(), game.outcome()));
            }

            @Override
            public void readMetrics(BiConsumer<Integer, GameMetrics> storedGames) {
                for (StoredGame game : games) {
                    GameMetrics metrics = placeOf(game).line().metrics();
                    if (metrics != null) {
                        storedGames.accept(game.number(), metrics);
                    }
                }
            }
        });
    }

    public GameFormat formatOf(StoredGame game) {
        return GameFormat.of(placeOf(game).file());
    }

    /** Returns a game as it stands in its file, unless that has been edited. */
    public String textOf(StoredGame game) {
        Place place = placeOf(game);
        try (RandomAccessFile file = new RandomAccessFile(place.file().toFile(), "r")) {
            byte[] text = new byte[place.line().length()];
            file.seek(place.offset());
            file.readFully(text);
            Journal.requireUnchanged(place.file(), place.line(), text, "so its games cannot be told apart");
            return new String(text, UTF_8);
        } catch (IOException e) {
            throw TextFiles.failure(place.file(), e);
        }
    }

    /** Writes the page that the folder would hold if the match stopped now. */
    public void writeReport(Variants variants, Appendable out) throws IOException {
        MatchFolder.writeReport(results(), files, variants, out);
    }

    private Place placeOf(StoredGame game) {
        return Objects.requireNonNull(places.get(game.number()));
    }

    private static Path gameFile(Path folder, String variant) {
        Path pdn = folder.resolve(variant + GameFormat.PDN.extension());
        return Files.exists(pdn) ? pdn : folder.resolve(variant + GameFormat.PGN.extension());
    }

    private static List<String> completeLines(Path journal) {
        try {
            String[] lines = Files.exists(journal)
                    ? new String(Files.readAllBytes(journal), UTF_8).split("\n", -1)
                    : new String[] {""};
            return Arrays.asList(lines).subList(0, lines.length - 1);
        } catch (IOException e) {
            throw TextFiles.failure(journal, e);
        }
    }
}
