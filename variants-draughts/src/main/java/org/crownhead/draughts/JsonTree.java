package org.crownhead.draughts;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.crownhead.text.BadInputException;
import org.crownhead.text.JsonFault;

/** Parses JSON into {@link JsonValue}s. It uses Jackson's streaming parser, which starts far sooner than its mapper. */
final class JsonTree {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final int DEEPEST = 16;

    private final String file;
    private final JsonParser parser;

    private JsonTree(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    static JsonValue parse(String file, String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new JsonTree(file, parser).document();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonValue document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new BadInputException(
                        file + ": empty; a rule file is like {\"id\": \"mine\", \"extends\": \"russian\"}");
            }
            JsonValue root = value("", 0);
            if (parser.nextToken() != null) {
                throw notJson(parser.currentTokenLocation(), "text follows the closing brace");
            }
            return root;
        } catch (JsonEOFException e) {
            throw notJson(parser.currentLocation(), "the file ends before a bracket or a quotation mark is closed");
        } catch (JsonProcessingException e) {
            throw notJson(parser.currentLocation(), JsonFault.inWords(e.getOriginalMessage()));
        }
    }

    private JsonValue value(String path, int depth) throws IOException {
        JsonLocation place = parser.currentTokenLocation();
        if (depth > DEEPEST) {
            throw notJson(place, "brackets are nested more than " + DEEPEST + " deep");
        }
        JsonToken token = parser.currentToken();
        Map<String, JsonValue> members = token == JsonToken.START_OBJECT ? members(path, depth) : Map.of();
        List<JsonValue> items = token == JsonToken.START_ARRAY ? items(path, depth) : List.of();
        return new JsonValue(file, place.getLineNr(), path, token, parser.getText(), members, items);
    }

    private Map<String, JsonValue> members(String path, int depth) throws IOException {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            parser.nextToken();
            JsonValue member = value(path.isEmpty() ? key : path + "." + key, depth + 1);
            JsonValue earlier = members.put(key, member);
            if (earlier != null) {
                throw member.refuse("given twice, first on line " + earlier.line() + "; keep one");
            }
        }
        return members;
    }

    private List<JsonValue> items(String path, int depth) throws IOException {
        List<JsonValue> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(path + "[" + items.size() + "]", depth + 1));
        }
        return items;
    }

    private BadInputException notJson(JsonLocation place, String why) {
        return new BadInputException(file + ":" + place.getLineNr() + ": not JSON: " + why);
    }
}
