package org.crownhead.web.analysis;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.crownhead.catalog.Variants;
import org.crownhead.records.Letters;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Quota;
import org.jspecify.annotations.Nullable;

/**
 * The games in a request's body, read as its query says.
 *
 * @param name the name of their file without any folder, or null for a pasted text; it is only ever shown
 * @param notices what was guessed about the file as a whole
 */
record Upload(@Nullable String name, List<GameWithText> games, List<String> notices) {
    private static final int MAX_NAME_LENGTH = 255;

    static Upload read(Context context, Variants variants) throws IOException {
        String name = Optional.ofNullable(context.queryParam("name"))
                .map(given -> given.substring(Math.max(given.lastIndexOf('/'), given.lastIndexOf('\\')) + 1))
                .map(given -> Printable.excerpt(given, MAX_NAME_LENGTH))
                .filter(given -> !given.isBlank())
                .orElse(null);
        String shown = Objects.requireNonNullElse(name, "the text");
        List<String> notices = new ArrayList<>();
        String text = decode(Bodies.bytes(context, Quota.FILE), context.queryParam("encoding"), shown, notices);
        String variant = context.queryParam("variant");
        String letters = context.queryParam("letters");
        ReadOptions options = ReadOptions.of(variants)
                .withVariant(variant == null ? null : variants.get(variant))
                .withLetters(letters == null ? Letters.STANDARD : Letters.of(letters, variants))
                .withNotices(notices::add);
        List<GameWithText> games = GameWithText.split(text, shown, options);
        notices.removeIf(notice -> guessesStandard(notice, variants));
        return new Upload(name, games, notices);
    }

    /** Returns the notices, followed by what may have been misread in each game. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>(notices);
        games.forEach(each -> warnings.addAll(each.game().warnings()));
        return warnings;
    }

    /**
     * Returns the format in which to keep the games: that of the file's name, or else the first game's usual one. Text
     * that could not be parsed cannot be translated to or from JSON, though.
     */
    GameFormat format() {
        GameFormat usual = games.stream()
                .flatMap(each -> each.game().variant().stream())
                .findFirst()
                .map(GameFormat::of)
                .orElse(GameFormat.PGN);
        GameFormat wanted = name == null ? usual : formatOf(name).orElse(usual);
        if (games.stream().noneMatch(each -> each.game().isDamaged())) {
            return wanted;
        }
        boolean isJson = games.get(0).text().stripLeading().matches("(?s)\\{\\s*\"\\w+\"\\s*:.*");
        return isJson ? GameFormat.JSONL : wanted == GameFormat.JSONL ? usual : wanted;
    }

    private static Optional<GameFormat> formatOf(String name) {
        return Arrays.stream(GameFormat.values())
                .filter(format -> name.toLowerCase(Locale.ROOT).endsWith(format.extension()))
                .findFirst();
    }

    /** A file of plain PGN means chess, so a sure guess of the variant that needs no tag is no news. */
    private static boolean guessesStandard(String notice, Variants variants) {
        return variants.all().stream()
                .filter(variant -> notice.endsWith("; guessed " + variant.info().id()))
                .anyMatch(variant -> variant.filing().tagName().isEmpty()
                        && variant.filing().gameType().isEmpty());
    }

    private static String decode(byte[] bytes, @Nullable String encoding, String name, List<String> notices) {
        StringWriter text = new StringWriter();
        try {
            TextFiles.reader(
                            new ByteArrayInputStream(bytes),
                            charset(encoding),
                            assumed -> notices.add(name + ": not Unicode; assumed " + assumed
                                    + " (if that is wrong, choose the encoding under Open, and then the file again)"))
                    .transferTo(text);
        } catch (IOException e) {
            throw TextFiles.failure(name, e);
        }
        return text.toString();
    }

    private static @Nullable Charset charset(@Nullable String name) {
        try {
            return name == null ? null : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("no encoding is called \"" + Printable.excerpt(String.valueOf(name)) + "\"", e);
        }
    }
}
