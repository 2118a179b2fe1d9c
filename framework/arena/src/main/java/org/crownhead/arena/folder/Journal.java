package org.crownhead.arena.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.metrics.GameMetrics;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.schedule.Tournament;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * A folder's game files, and the journal that commits their games. A game is appended to its variant's file first, and
 * then gets a {@link JournalLine}. It counts only once that line is complete, so
 * a partial write can be detected and set aside.
 */
final class Journal {
    static final String NAME = "journal.txt";

    private static final String SET_ASIDE = "set-aside.txt";

    private final Path folder;
    private final MatchPlan plan;
    private final Map<String, Path> paths;
    private final Map<Path, AppendOnlyFile> files = new HashMap<>();

    /** Follows the committed games, since the variant of a game's number may depend on the results before it. */
    private final Tournament tournament;

    /** Takes the file of each variant, by id. */
    Journal(Path folder, MatchPlan plan, Map<String, Path> paths) {
        this.folder = folder;
        this.plan = plan;
        this.tournament = new Tournament(plan.shape());
        this.paths = paths;
    }

    /** Reports each committed game, and truncates the files after the last one. */
    void recover(BiConsumer<Integer, Outcome> games, Consumer<String> warnings) {
        try {
            BitSet seen = new BitSet();
            Optional<String> line = nextLine();
            while (line.isPresent() && recover(line.get(), seen, games, warnings)) {
                journalFile().commit(line.get().getBytes(UTF_8).length + 1);
                line = nextLine();
            }
            journalFile().truncate();
            for (String variant : plan.variants()) {
                setAsideUncommitted(gamesOf(variant), warnings);
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }

    /**
     * Reports the metrics of each game that was recovered.
     *
     * @param fromText measures a game whose line has none, given its variant and its text
     */
    void readMetrics(BiConsumer<Integer, GameMetrics> games, BiFunction<String, String, GameMetrics> fromText) {
        Map<String, Long> ends = new HashMap<>();
        try (BufferedReader lines = Files.newBufferedReader(journalFile().path())) {
            for (String text = lines.readLine(); text != null; text = lines.readLine()) {
                JournalLine line = JournalLine.parse(text).orElseThrow();
                String variant = variantOf(line);
                long start = ends.merge(variant, (long) line.length(), Long::sum) - line.length();
                GameMetrics metrics = line.metrics();
                games.accept(
                        line.number(),
                        metrics != null
                                ? metrics
                                : fromText.apply(
                                        variant, new String(gamesOf(variant).read(start, line.length()), UTF_8)));
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }

    /** Appends and commits a game. On failure it rolls the files back, if it can. */
    void add(GameOrder order, Outcome outcome, GameMetrics metrics, String text) {
        byte[] game = text.getBytes(UTF_8);
        byte[] line = new JournalLine(order.number(), game.length, checksum(game), outcome, metrics)
                .format()
                .getBytes(UTF_8);
        try {
            AppendOnlyFile games = gamesOf(order.variant());
            try {
                games.write(game);
                journalFile().write(line);
                games.commit(game.length);
                journalFile().commit(line.length);
                tournament.add(order.number(), outcome.points(Side.WHITE));
            } catch (BadInputException e) {
                journalFile().truncate();
                games.truncate();
                throw e;
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }

    String stageName(int game) {
        return tournament.stageName(game);
    }

    void close() throws IOException {
        for (AppendOnlyFile file : files.values()) {
            file.close();
        }
    }

    /** Parses the line that follows those of the games seen, which the tournament has counted. */
    static JournalLine parse(Path folder, String text, Tournament tournament, BitSet seen) {
        return JournalLine.parse(text)
                .filter(game -> game.number() < tournament.scheduled() && !seen.get(game.number()))
                .orElseThrow(() -> new BadInputException(
                        folder.resolve(NAME) + ", line " + (seen.cardinality() + 1) + ": damaged"));
    }

    static void requireUnchanged(Path file, JournalLine line, byte[] text, String consequence) {
        if (!checksum(text).equals(line.checksum())) {
            throw new BadInputException(file + " has been changed since game " + (line.number() + 1)
                    + " was written to it, " + consequence);
        }
    }

    /** Returns false if the game's text is incomplete, as after a power failure. */
    private boolean recover(String text, BitSet seen, BiConsumer<Integer, Outcome> games, Consumer<String> warnings)
            throws IOException {
        JournalLine line = parse(folder, text, tournament, seen);
        int number = line.number();
        int length = line.length();
        AppendOnlyFile file = gamesOf(variantOf(line));
        if (file.uncommitted() < length) {
            warnings.accept(
                    file.path() + " ends too soon: game " + (number + 1) + " and those kept after it are played again");
            return false;
        }
        requireUnchanged(file.path(), line, file.peek(length), "so the match cannot be resumed");
        file.commit(length);
        seen.set(number);
        tournament.add(number, line.outcome().points(Side.WHITE));
        games.accept(number, line.outcome());
        return true;
    }

    private String variantOf(JournalLine line) {
        return plan.variants().get(tournament.fixture(line.number()).variant());
    }

    /** Returns the next journal line, unless it is incomplete. */
    private Optional<String> nextLine() throws IOException {
        String ahead = new String(
                journalFile().peek((int)
                        Math.min(JournalLine.MAX_LENGTH, journalFile().uncommitted())),
                UTF_8);
        return ahead.contains("\n") ? Optional.of(ahead.substring(0, ahead.indexOf('\n'))) : Optional.empty();
    }

    /** The uncommitted text is usually a partial game, but a user may have added it, so it is never just deleted. */
    private void setAsideUncommitted(AppendOnlyFile file, Consumer<String> warnings) throws IOException {
        if (file.uncommitted() > 0) {
            file.copyUncommittedTo(folder.resolve(SET_ASIDE));
            file.truncate();
            warnings.accept(file.path() + ": moved what followed its last counted game to " + SET_ASIDE);
        }
    }

    private AppendOnlyFile journalFile() throws IOException {
        return open(folder.resolve(NAME));
    }

    private AppendOnlyFile gamesOf(String variant) throws IOException {
        return open(Objects.requireNonNull(paths.get(variant)));
    }

    private AppendOnlyFile open(Path path) throws IOException {
        AppendOnlyFile file = files.get(path);
        if (file == null) {
            file = new AppendOnlyFile(path);
            files.put(path, file);
        }
        return file;
    }

    private static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
