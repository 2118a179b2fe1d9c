package org.crownhead.rulefile;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.stree.JrsNumber;
import com.fasterxml.jackson.jr.stree.JrsString;
import com.fasterxml.jackson.jr.stree.JrsValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * Typed access to a value of a rule file, which may be missing. Reading it as the wrong type gives an error that names
 * the file, the line, the key and what is allowed.
 */
public final class RuleFileValue {
    private final RuleFileSource source;
    private final @Nullable RuleFileValue parent;
    private final String key;
    /** The keys from the top, such as {@code draws.counts[0].moves}. */
    private final String path;

    private final JrsValue node;

    RuleFileValue(RuleFileSource source, @Nullable RuleFileValue parent, String key, String path, JrsValue node) {
        this.source = source;
        this.parent = parent;
        this.key = key;
        this.path = path;
        this.node = node;
    }

    public boolean isPresent() {
        return !node.isMissingNode();
    }

    public boolean isObject() {
        return node.isObject();
    }

    public boolean isText() {
        return node instanceof JrsString;
    }

    public boolean isFalse() {
        return node.asToken() == JsonToken.VALUE_FALSE;
    }

    /** Returns the keys of an object in the file's order: none if it is missing. */
    public List<String> keys(String ofWhat) {
        if (isPresent() && !node.isObject()) {
            throw mustBe("an object with " + ofWhat);
        }
        List<String> keys = new ArrayList<>();
        if (isPresent()) {
            node.fieldNames().forEachRemaining(keys::add);
        }
        return keys;
    }

    public RuleFileValue get(String name) {
        return new RuleFileValue(source, this, name, path.isEmpty() ? name : path + "." + name, node.path(name));
    }

    /** Returns the value at a path of keys, such as {@code board.width}. */
    public RuleFileValue at(String keys) {
        int dot = keys.indexOf('.');
        return dot < 0 ? get(keys) : get(keys.substring(0, dot)).at(keys.substring(dot + 1));
    }

    /** Checks that this value is missing, or an object with no other keys than these. */
    public void checkKeys(String... keys) {
        if (isPresent() && !node.isObject()) {
            throw mustBe("an object with the keys " + String.join(", ", keys));
        }
        List<String> known = List.of(keys);
        for (Iterator<String> names = node.fieldNames(); node.isObject() && names.hasNext(); ) {
            String name = names.next();
            if (!known.contains(name)) {
                throw get(name).error("unknown key" + adviceOn(name, known));
            }
        }
    }

    /** The manual and the errors name an inner key by its path, which a reader may take for the key itself. */
    private static String adviceOn(String key, List<String> known) {
        String[] parts = key.split("\\.", 2);
        return parts.length == 2 && known.contains(parts[0])
                ? "; write it as \"" + parts[0] + "\": {\"" + Printable.excerpt(parts[1]) + "\": ...}"
                : Suggestion.adviceOn(key, known, "the keys here");
    }

    /** Returns the items of a list: none if it is missing. */
    public List<RuleFileValue> list(String ofWhat) {
        if (isPresent() && !node.isArray()) {
            throw mustBe("a list of " + ofWhat + " in square brackets");
        }
        List<RuleFileValue> items = new ArrayList<>();
        for (int i = 0; i < node.size(); i++) {
            items.add(new RuleFileValue(source, this, Integer.toString(i), path + "[" + i + "]", node.get(i)));
        }
        return items;
    }

    public boolean booleanOr(boolean fallback) {
        if (isPresent() && !node.asToken().isBoolean()) {
            throw mustBe("true or false");
        }
        return isPresent() ? node.asToken() == JsonToken.VALUE_TRUE : fallback;
    }

    public int intValue(int min, int max) {
        if (node instanceof JrsNumber json
                && json.getValue() instanceof Integer number
                && number >= min
                && number <= max) {
            return number;
        }
        throw mustBe("a whole number from " + min + " to " + max);
    }

    public int intOr(int fallback, int min, int max) {
        return isPresent() ? intValue(min, max) : fallback;
    }

    /** Returns the string, or an empty one for any other type. */
    public String text() {
        return node instanceof JrsString ? node.asText() : "";
    }

    /** Returns a string that is not blank, as one printable line. */
    public String string(int maxLength) {
        String text = text();
        if (Printable.line(text).isBlank() || text.length() > maxLength) {
            throw mustBe("a text of 1 to " + maxLength + " characters in quotation marks");
        }
        return Printable.line(text).strip();
    }

    public String stringOr(String fallback, int maxLength) {
        return isPresent() ? string(maxLength) : fallback;
    }

    public String oneOf(List<String> words) {
        if (!words.contains(text())) {
            throw mustBe("one of \"" + String.join("\", \"", words) + "\"");
        }
        return text();
    }

    /** Returns the constant that the value names, in lower case with hyphens. */
    public <E extends Enum<E>> E enumValue(E[] constants) {
        List<String> words = jsonNames(constants);
        return constants[words.indexOf(oneOf(words))];
    }

    public <E extends Enum<E>> E enumOr(E fallback) {
        return isPresent() ? enumValue(fallback.getDeclaringClass().getEnumConstants()) : fallback;
    }

    /** Returns the constants that a list names, none of them twice. */
    public <E extends Enum<E>> List<E> enumList(E[] constants) {
        List<E> chosen = new ArrayList<>();
        for (RuleFileValue item : list("any of \"" + String.join("\", \"", jsonNames(constants)) + "\"")) {
            E constant = item.enumValue(constants);
            if (chosen.contains(constant)) {
                throw item.error("\"" + item.text() + "\" is listed twice; keep one");
            }
            chosen.add(constant);
        }
        return List.copyOf(chosen);
    }

    public BadInputException mustBe(String allowed) {
        return error(isPresent() ? "must be " + allowed + ", not " + describe() : "is missing; it must be " + allowed);
    }

    public BadInputException error(String why) {
        return source.error(lineNumber(), path, why);
    }

    /** A missing value is reported on the line of the object that lacks it. */
    private int lineNumber() {
        return isPresent() || parent == null ? source.lineOf(pointer()) : parent.lineNumber();
    }

    private JsonPointer pointer() {
        return parent == null ? JsonPointer.empty() : parent.pointer().appendProperty(key);
    }

    private String describe() {
        return switch (node.asToken()) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> node.size() == 0 ? "an empty list" : "a list";
            case VALUE_STRING -> "\"" + Printable.excerpt(text()) + "\"";
            case VALUE_NULL -> "null";
            default -> Printable.excerpt(node.asText());
        };
    }

    /** Returns the word by which a file names a constant. */
    public static String jsonName(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<String> jsonNames(Enum<?>[] constants) {
        List<String> words = new ArrayList<>();
        for (Enum<?> constant : constants) {
            words.add(jsonName(constant));
        }
        return words;
    }
}
