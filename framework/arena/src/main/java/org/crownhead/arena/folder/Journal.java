package org.crownhead.arena.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.schedule.Schedule;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * The games of a folder, and the list that says which are whole. A game is written to its variant's file first, and
 * then gets a line in the list: its number, the length and the checksum of its text, the winner and the reason. So a
 * game counts only once its line is complete, and whatever a kill leaves beyond that can be told and put aside.
 */
final class Journal {
    static final String NAME = "journal.txt";

    private static final String SET_ASIDE = "set-aside.txt";
    private static final int LONGEST_LINE = 256;
    private static final Pattern LINE =
            Pattern.compile("(\\d{1,9}) (\\d{1,9}) (\\p{XDigit}{8}) (white|black|draw) (.*)");

    private final Path folder;
    private final MatchPlan plan;
    private final Schedule schedule;
    private final Map<String, Path> paths;
    private final Map<Path, AppendedFile> files = new HashMap<>();

    /** Takes the file of each variant, by id. */
    Journal(Path folder, MatchPlan plan, Map<String, Path> paths) {
        this.folder = folder;
        this.plan = plan;
        this.schedule = plan.schedule();
        this.paths = paths;
    }

    /** Tells each game that is whole, and makes the files end with the last of them. */
    void recover(BiConsumer<Integer, Outcome> games, Consumer<String> warnings) {
        try {
            BitSet seen = new BitSet();
            Optional<String> line = nextLine();
            while (line.isPresent() && recover(line.get(), seen, games, warnings)) {
                list().trust(line.get().getBytes(UTF_8).length + 1);
                line = nextLine();
            }
            list().cutRest();
            for (String variant : plan.variants()) {
                setRestAside(gamesOf(variant), warnings);
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }

    /** Adds a game, or else leaves the files as they were if that is still possible. */
    void add(GameOrder order, Outcome outcome, String text) {
        byte[] game = text.getBytes(UTF_8);
        Side winner = outcome.winner();
        String reason = Printable.excerpt(outcome.reason().replaceAll("[^ -~]", "?"));
        byte[] line = (order.number() + " " + game.length + " " + checksum(game) + " "
                        + (winner == null ? "draw" : winner.id()) + " " + reason + "\n")
                .getBytes(UTF_8);
        try {
            AppendedFile games = gamesOf(order.variant());
            try {
                games.write(game);
                list().write(line);
                games.trust(game.length);
                list().trust(line.length);
            } catch (BadInputException e) {
                list().cutRest();
                games.cutRest();
                throw e;
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }

    void close() throws IOException {
        for (AppendedFile file : files.values()) {
            file.close();
        }
    }

    /** Returns false if the game's text is not all there, as after a power cut. */
    private boolean recover(String line, BitSet seen, BiConsumer<Integer, Outcome> games, Consumer<String> warnings)
            throws IOException {
        Matcher fields = LINE.matcher(line);
        int number = fields.matches() ? Integer.parseInt(fields.group(1)) : Integer.MAX_VALUE;
        if (number >= schedule.games() || seen.get(number)) {
            throw new BadInputException(list().path() + ", line " + (seen.cardinality() + 1) + ": damaged");
        }
        AppendedFile file = gamesOf(plan.variants().get(schedule.fixture(number).variant()));
        int length = Integer.parseInt(fields.group(2));
        if (file.untrusted() < length) {
            warnings.accept(
                    file.path() + " ends too soon: game " + (number + 1) + " and those kept after it are played again");
            return false;
        }
        if (!checksum(file.peek(length)).equals(fields.group(3))) {
            throw new BadInputException(file.path() + " has been changed since game " + (number + 1)
                    + " was written to it, so the match cannot be resumed");
        }
        file.trust(length);
        seen.set(number);
        games.accept(number, new Outcome(winner(fields.group(4)), fields.group(5)));
        return true;
    }

    /** Returns the next line of the list, unless it is cut short. */
    private Optional<String> nextLine() throws IOException {
        String ahead = new String(list().peek((int) Math.min(LONGEST_LINE, list().untrusted())), UTF_8);
        return ahead.contains("\n") ? Optional.of(ahead.substring(0, ahead.indexOf('\n'))) : Optional.empty();
    }

    /** The rest is usually a torn game, but might be a user's, so it is never just deleted. */
    private void setRestAside(AppendedFile file, Consumer<String> warnings) throws IOException {
        if (file.untrusted() > 0) {
            file.copyRestTo(folder.resolve(SET_ASIDE));
            file.cutRest();
            warnings.accept(file.path() + ": moved what followed its last counted game to " + SET_ASIDE);
        }
    }

    private AppendedFile list() throws IOException {
        return open(folder.resolve(NAME));
    }

    private AppendedFile gamesOf(String variant) throws IOException {
        return open(Objects.requireNonNull(paths.get(variant)));
    }

    private AppendedFile open(Path path) throws IOException {
        AppendedFile file = files.get(path);
        if (file == null) {
            file = new AppendedFile(path);
            files.put(path, file);
        }
        return file;
    }

    private static @Nullable Side winner(String word) {
        return word.equals("draw") ? null : Side.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return String.format(Locale.ROOT, "%08x", crc.getValue());
    }
}
