package org.crownhead.draughts;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/**
 * A value of a JSON file, or the gap where one was left out. It knows its place, so that whatever reads it as the wrong
 * kind of thing gets an error that names the file, the line, the key and what is allowed.
 *
 * @param path its keys from the top, such as {@code draws.counts[0].moves}
 * @param token its first token, or {@link JsonToken#NOT_AVAILABLE} for a gap
 */
record JsonValue(
        String file,
        int line,
        String path,
        JsonToken token,
        String text,
        Map<String, JsonValue> members,
        List<JsonValue> items) {

    boolean isGiven() {
        return token != JsonToken.NOT_AVAILABLE;
    }

    boolean isText() {
        return token == JsonToken.VALUE_STRING;
    }

    JsonValue get(String key) {
        JsonValue member = members.get(key);
        return member != null
                ? member
                : new JsonValue(
                        file,
                        line,
                        path.isEmpty() ? key : path + "." + key,
                        JsonToken.NOT_AVAILABLE,
                        "",
                        Map.of(),
                        List.of());
    }

    /** Returns this value, having checked that it is a gap or an object with no other keys than these. */
    JsonValue object(String... keys) {
        if (isGiven() && token != JsonToken.START_OBJECT) {
            throw mustBe("an object with the keys " + String.join(", ", keys));
        }
        List<String> known = List.of(keys);
        for (Map.Entry<String, JsonValue> member : members.entrySet()) {
            if (!known.contains(member.getKey())) {
                throw member.getValue().refuse("unknown key" + adviceOn(member.getKey(), known));
            }
        }
        return this;
    }

    /** The manual and the errors name an inner key by its path, which a reader may take for the key itself. */
    private static String adviceOn(String key, List<String> known) {
        String[] parts = key.split("\\.", 2);
        return parts.length == 2 && known.contains(parts[0])
                ? "; write it as \"" + parts[0] + "\": {\"" + Printable.excerpt(parts[1]) + "\": ...}"
                : Suggestion.adviceOn(key, known, "the keys here");
    }

    /** Returns the items of a list: none for a gap. */
    List<JsonValue> list(String ofWhat) {
        if (isGiven() && token != JsonToken.START_ARRAY) {
            throw mustBe("a list of " + ofWhat + " in square brackets");
        }
        return items;
    }

    boolean flagOr(boolean otherwise) {
        if (isGiven() && !token.isBoolean()) {
            throw mustBe("true or false");
        }
        return isGiven() ? token == JsonToken.VALUE_TRUE : otherwise;
    }

    int number(int least, int most) {
        if (token == JsonToken.VALUE_NUMBER_INT && text.length() < 10) {
            int number = Integer.parseInt(text);
            if (number >= least && number <= most) {
                return number;
            }
        }
        throw mustBe("a whole number from " + least + " to " + most);
    }

    int numberOr(int otherwise, int least, int most) {
        return isGiven() ? number(least, most) : otherwise;
    }

    /** Returns a text that is not blank, as one printable line. */
    String line(int longest) {
        if (!isText() || Printable.line(text).isBlank() || text.length() > longest) {
            throw mustBe("a text of 1 to " + longest + " characters in quotation marks");
        }
        return Printable.line(text).strip();
    }

    String lineOr(String otherwise, int longest) {
        return isGiven() ? line(longest) : otherwise;
    }

    String word(List<String> words) {
        if (!isText() || !words.contains(text)) {
            throw mustBe("one of \"" + String.join("\", \"", words) + "\"");
        }
        return text;
    }

    /** Returns the constant that is spelt here, in lower case with hyphens. */
    <E extends Enum<E>> E choice(E[] constants) {
        List<String> words = spellings(constants);
        return constants[words.indexOf(word(words))];
    }

    <E extends Enum<E>> E choiceOr(E otherwise, E[] constants) {
        return isGiven() ? choice(constants) : otherwise;
    }

    /** Returns the different constants that a list spells. */
    <E extends Enum<E>> List<E> choices(E[] constants) {
        List<E> chosen = new ArrayList<>();
        for (JsonValue item : list("any of \"" + String.join("\", \"", spellings(constants)) + "\"")) {
            E constant = item.choice(constants);
            if (chosen.contains(constant)) {
                throw item.refuse("\"" + item.text + "\" is listed twice; keep one");
            }
            chosen.add(constant);
        }
        return List.copyOf(chosen);
    }

    BadInputException mustBe(String allowed) {
        return refuse(isGiven() ? "must be " + allowed + ", not " + shown() : "is missing; it must be " + allowed);
    }

    BadInputException refuse(String why) {
        String key = path.isEmpty() ? "the file " : "\"" + Printable.excerpt(path) + "\": ";
        return new BadInputException(file + ":" + line + ": " + key + why);
    }

    private String shown() {
        return switch (token) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> items.isEmpty() ? "an empty list" : "a list";
            case VALUE_STRING -> "\"" + Printable.excerpt(text) + "\"";
            default -> Printable.excerpt(text);
        };
    }

    private static List<String> spellings(Enum<?>[] constants) {
        List<String> words = new ArrayList<>();
        for (Enum<?> constant : constants) {
            words.add(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        return words;
    }
}
