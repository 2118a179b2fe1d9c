package org.crownhead.play.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.game.Variant;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Letters;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * The file of a game in progress, which follows any other games in it. It is replaced atomically, and not if another
 * program has changed it.
 */
final class SaveFile {
    /** The whole file is rewritten after every move, so it must stay small. */
    private static final int MAX_BYTES = 4 << 20;

    private final Path path;
    private byte[] expectedBytes;
    private String earlierGames = "";
    private boolean isEncodingAssumed;

    /** Reads the current content, if the file exists. */
    SaveFile(Path path) {
        this.path = path;
        this.expectedBytes = bytes();
    }

    Path path() {
        return path;
    }

    boolean isAt(Path other) {
        try {
            return Files.exists(other) && Files.isSameFile(path, other);
        } catch (IOException e) {
            return false;
        }
    }

    /** Reads the last game, in the standard piece letters or else in those of the options. */
    GameRecord lastGame(ReadOptions options) {
        List<ReadGame> attempts = Stream.of(Letters.STANDARD, options.letters())
                .distinct()
                .map(letters -> games(options.withLetters(letters)))
                .flatMap(games -> games.stream().skip(Math.max(0, games.size() - 1)))
                .filter(last -> last.error().isPresent() || !last.tags().isEmpty() || last.plies() > 0)
                .toList();
        if (attempts.isEmpty()) {
            throw new BadInputException(path + " holds no game");
        }
        if (attempts.stream().allMatch(last -> last.error().isPresent())) {
            rejectOtherVariant(options);
        }
        ReadGame chosen = attempts.stream()
                .filter(last -> last.error().isEmpty())
                .findFirst()
                .orElse(attempts.get(attempts.size() - 1));
        if (chosen.error().isEmpty() && !chosen.alternatives().isEmpty()) {
            throw new BadInputException(chosen.place() + ": its variant is in doubt; name it, as in play "
                    + chosen.record().variant().info().id() + " --resume FILE");
        }
        chosen.warnings().forEach(options.notices());
        return chosen.record();
    }

    /** Reports a game that is legal in another variant as such, rather than by its first illegal move. */
    private void rejectOtherVariant(ReadOptions options) {
        Variant<?> requested = options.variant();
        List<ReadGame> games = games(options.withVariant(null));
        ReadGame last = games.get(games.size() - 1);
        if (requested != null && last.error().isEmpty()) {
            throw new BadInputException(path + " holds a game of "
                    + last.record().variant().info().id() + ", not "
                    + requested.info().id());
        }
    }

    private List<ReadGame> games(ReadOptions options) {
        try (GameReader reader = GameReader.open(new ByteArrayInputStream(expectedBytes), path.toString(), options)) {
            List<ReadGame> games = reader.stream().toList();
            isEncodingAssumed = reader.assumedEncoding().isPresent();
            return games;
        }
    }

    /**
     * Prepares to add a game after all that the file holds, which is kept to the byte.
     *
     * @throws BadInputException if that is anything but games in UTF-8
     */
    void prepareToAppend(ReadOptions options, Variant<?> variant) {
        String text = new String(expectedBytes, UTF_8);
        if (text.replace("\uFEFF", "").isBlank()) {
            return;
        }
        boolean isJson = text.replace("\uFEFF", "").stripLeading().startsWith("{\"");
        if (!holdsOnlyGames(options) || isJson != (format(variant) == GameFormat.JSONL)) {
            throw notOverwritten("it holds something other than games in " + format(variant));
        }
        if (!Arrays.equals(text.getBytes(UTF_8), expectedBytes) || text.indexOf('\0') >= 0) {
            throw notOverwritten("its games are not in UTF-8, as convert would make them");
        }
        earlierGames = text + (text.endsWith("\n") ? "" : "\n") + (isJson || text.endsWith("\n\n") ? "" : "\n");
    }

    /** Prepares to replace the last game. The others are rewritten in export format, with their annotations. */
    void prepareToReplaceLast(ReadOptions options, Variant<?> variant) {
        List<ReadGame> games = games(options);
        earlierGames = games.stream()
                .limit(games.size() - 1)
                .map(game -> format(variant).write(game, Letters.STANDARD))
                .collect(Collectors.joining());
    }

    /** Returns whether another program has changed the file since it was last read or written. */
    boolean isOutdated() {
        return Files.exists(path) && !Arrays.equals(bytes(), expectedBytes);
    }

    void write(GameRecord record) {
        if (isOutdated()) {
            throw notOverwritten("something else has changed it");
        }
        if (isEncodingAssumed) {
            throw notOverwritten("its encoding is only assumed, until convert --encoding has made it UTF-8");
        }
        byte[] text = (earlierGames + format(record.variant()).write(record)).getBytes(UTF_8);
        if (text.length > MAX_BYTES) {
            throw tooLong();
        }
        TextFiles.replace(path, text);
        expectedBytes = text;
    }

    private boolean holdsOnlyGames(ReadOptions options) {
        try {
            List<ReadGame> games = games(options);
            return games.stream().noneMatch(ReadGame::isDamaged)
                    && games.stream().anyMatch(game -> !game.tags().isEmpty() || game.plies() > 0);
        } catch (BadInputException e) {
            return false;
        }
    }

    private GameFormat format(Variant<?> variant) {
        return GameFormat.find(path).orElse(GameFormat.of(variant));
    }

    private byte[] bytes() {
        if (!Files.exists(path)) {
            return new byte[0];
        }
        if (!Files.isRegularFile(path)) {
            throw new BadInputException(path + ": not an ordinary file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw tooLong();
            }
            return bytes;
        } catch (IOException e) {
            throw TextFiles.failure(path, e);
        }
    }

    private BadInputException tooLong() {
        return new BadInputException(path + ": longer than the limit of " + MAX_BYTES + " bytes for a game in play");
    }

    private BadInputException notOverwritten(String reason) {
        return new BadInputException(path + " was left as it is: " + reason + "; save in another file");
    }
}
