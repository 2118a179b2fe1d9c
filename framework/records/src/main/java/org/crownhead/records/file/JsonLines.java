package org.crownhead.records.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.crownhead.records.Ply;
import org.crownhead.records.Tags;
import org.crownhead.text.BadInputException;
import org.crownhead.text.JsonFault;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games that {@link JsonWriter} writes, one to a line. A field that it does not know is refused, not lost.
 */
final class JsonLines implements Drafts {
    private static final Pattern OPENING = Pattern.compile("\\{\\s*\"\\w+\"\\s*:");
    private static final int PREVIEW = 100;
    private static final double MOST_SECONDS = 1e12;

    private final Source source;
    private final ObjectMapper mapper = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(GameLimit.JSON_TOKENS.most)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    JsonLines(Source source) {
        this.source = source;
    }

    /** Tells an object from the comment with which PGN may begin. */
    static boolean beginsAt(Source source) {
        return source.skipSpace() == '{'
                && OPENING.matcher(source.preview(PREVIEW)).lookingAt();
    }

    @Override
    public @Nullable Draft next() {
        if (source.skipSpace() == Source.END) {
            return null;
        }
        DraftBuilder game = new DraftBuilder(source::line);
        String line = source.restOfLine(GameLimit.JSON_LINE.most);
        try {
            require(line.length() <= GameLimit.JSON_LINE.most, GameLimit.JSON_LINE.refusal());
            readGame(mapper.readTree(line), game);
        } catch (StreamConstraintsException e) {
            game.fail(GameLimit.JSON_TOKENS.refusal() + ", or nested too deeply");
        } catch (JsonProcessingException e) {
            game.fail("not one whole JSON object: " + JsonFault.inWords(e.getOriginalMessage()));
        } catch (BadInputException e) {
            game.fail(String.valueOf(e.getMessage()));
        }
        return game.build();
    }

    private static void readGame(JsonNode json, DraftBuilder game) {
        JsonNode version = json.path("version");
        require(version.isNumber(), "a game must be an object with a number as its \"version\"");
        require(
                version.doubleValue() == JsonWriter.VERSION,
                "version " + version + " of the format is unknown; this Crownhead reads version " + JsonWriter.VERSION);
        requireFields(json, "a game", "version", "variant", "tags", "comments", "moves");
        if (json.hasNonNull("variant")) {
            game.variant(text(json.path("variant"), "\"variant\""));
        }
        require(json.path("tags").isObject() || !json.hasNonNull("tags"), "\"tags\" must be an object");
        for (Map.Entry<String, JsonNode> tag : json.path("tags").properties()) {
            String name = tag.getKey();
            require(
                    !name.isEmpty() && name.chars().allMatch(Tags::isNamePart),
                    "\"" + Printable.excerpt(name) + "\" cannot be the name of a tag");
            game.tag(name, text(tag.getValue(), "a tag's value"));
        }
        readComments(json, "comments", game);
        array(json, "moves").forEach(ply -> readPly(ply, game));
    }

    private static void readPly(JsonNode json, DraftBuilder game) {
        if (json.isTextual()) {
            game.move(json.textValue());
            return;
        }
        requireFields(json, "a move", "move", "glyphs", "clock", "comments", "variations");
        game.move(text(json.path("move"), "\"move\""));
        for (JsonNode glyph : array(json, "glyphs")) {
            require(
                    glyph.isInt() && glyph.intValue() >= 0 && glyph.intValue() <= Ply.LAST_GLYPH,
                    "a glyph must be a whole number from 0 to " + Ply.LAST_GLYPH);
            game.glyph(glyph.intValue());
        }
        if (json.hasNonNull("clock")) {
            double seconds = json.path("clock").doubleValue();
            require(
                    json.path("clock").isNumber() && seconds >= 0 && seconds < MOST_SECONDS,
                    "\"clock\" must be a number of seconds");
            game.clock(Duration.ofMillis(Math.round(1000 * seconds)));
        }
        readComments(json, "comments", game);
        for (JsonNode variation : array(json, "variations")) {
            requireFields(variation, "a variation", "before", "moves", "after");
            game.openVariation();
            readComments(variation, "before", game);
            array(variation, "moves").forEach(ply -> readPly(ply, game));
            game.closeVariation();
            readComments(variation, "after", game);
        }
    }

    private static void readComments(JsonNode json, String field, DraftBuilder game) {
        array(json, field).forEach(comment -> game.comment(text(comment, "a comment")));
    }

    private static JsonNode array(JsonNode json, String field) {
        require(json.path(field).isArray() || !json.hasNonNull(field), "\"" + field + "\" must be an array");
        return json.path(field);
    }

    private static String text(JsonNode json, String what) {
        require(json.isTextual(), what + " must be a string");
        return json.textValue();
    }

    private static void requireFields(JsonNode json, String what, String... fields) {
        require(json.isObject(), what + " must be an object");
        List<String> known = List.of(fields);
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            if (!known.contains(field.getKey())) {
                throw new BadInputException(what + " has no field \"" + Printable.excerpt(field.getKey()) + "\""
                        + Suggestion.adviceOn(field.getKey(), known, "the fields"));
            }
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadInputException(otherwise);
        }
    }
}
