package org.crownhead.records.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Filing.ResultStyle;

/**
 * The tags with which a game is exported: its own, and those that the format requires.
 *
 * @param tags the standard's seven first, and then the others by name
 * @param result the word that ends the moves
 */
record Header(Map<String, String> tags, Numbering numbering, String result) {
    private static final List<String> ROSTER =
            List.of(Tags.EVENT, "Site", Tags.DATE, Tags.ROUND, Tags.WHITE, Tags.BLACK, Tags.RESULT);

    static Header of(Sheet sheet, Filing.Format format) {
        Map<String, String> tags = new TreeMap<>(sheet.tags());
        Variant<?> variant = sheet.variant();
        Numbering numbering = Numbering.USUAL;
        if (variant != null) {
            VariantTags.name(variant, tags);
            numbering = completeStart(variant, tags, format);
        } else if (sheet.variantId() != null) {
            tags.put(Tags.VARIANT, sheet.variantId());
        }
        String result = completeResult(
                tags,
                variant == null ? ResultStyle.TWO_POINTS : variant.filing().results());
        Map<String, String> ordered = new LinkedHashMap<>();
        for (String name : ROSTER) {
            String value = tags.remove(name);
            if (value != null || format == Filing.Format.PGN) {
                ordered.put(name, value != null ? value : name.equals(Tags.DATE) ? "????.??.??" : "?");
            }
        }
        ordered.putAll(tags);
        return new Header(ordered, numbering, result);
    }

    /** Keeps a starting position as it was written, unless it lacks fields or had to be mended. */
    private static Numbering completeStart(Variant<?> variant, Map<String, String> tags, Filing.Format format) {
        String written = tags.getOrDefault(Tags.FEN, "");
        if (written.isBlank()) {
            return Numbering.USUAL;
        }
        if (format == Filing.Format.PGN) {
            tags.put(Tags.SET_UP, "1");
        }
        try {
            List<String> mended = new ArrayList<>();
            Position<?> start = Tags.start(variant, tags, mended::add);
            if (!mended.isEmpty() || spaces(written) != spaces(start.text())) {
                tags.put(Tags.FEN, start.text());
            }
            return Numbering.from(start);
        } catch (BadPositionException keptAsWritten) {
            return Numbering.USUAL;
        }
    }

    /** Keeps a result as it was written if that is a standard spelling, or no result at all, such as {@code +/-}. */
    private static String completeResult(Map<String, String> tags, ResultStyle style) {
        String written = tags.getOrDefault(Tags.RESULT, "").strip();
        if (!Result.isResult(written) && !written.isEmpty() && !written.equals("?")) {
            return "*";
        }
        boolean isStandard =
                written.equals(Result.read(written, ResultStyle.ONE_POINT).text(ResultStyle.ONE_POINT));
        String result = isStandard ? written : Result.read(written, style).text(style);
        tags.put(Tags.RESULT, result);
        return result;
    }

    private static long spaces(String text) {
        return text.chars().filter(c -> c == ' ').count();
    }
}
