package org.crownhead.cli.arena;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import picocli.CommandLine.TypeConversionException;

/** The parts of an option's value, such as {@code elo0=0,elo1=5}, or just {@code 0,5} in their usual order. */
final class Fields {
    private final Map<String, String> values = new HashMap<>();

    private Fields() {}

    /**
     * Reads a value.
     *
     * @param form the keys in their order, each with {@code =default} if it may be left out
     * @throws TypeConversionException if the text does not fit the form, or the reader refuses it
     */
    static <T> T read(String text, List<String> form, Function<Fields, T> reader) {
        List<String> keys = form.stream().map(field -> field.split("=", 2)[0]).toList();
        Fields fields = new Fields();
        String[] parts = text.strip().split("[,\\s]+", -1);
        for (int i = 0; i < parts.length; i++) {
            String[] pair = (parts[i].contains("=") || i >= keys.size() ? parts[i] : keys.get(i) + "=" + parts[i])
                    .split("=", 2);
            if (pair.length < 2 || !keys.contains(pair[0])) {
                throw new TypeConversionException("unknown key \"" + Printable.excerpt(pair[0]) + "\""
                        + Suggestion.adviceOn(pair[0], keys, "the keys"));
            }
            if (fields.values.put(pair[0], pair[1]) != null) {
                throw new TypeConversionException(pair[0] + " is set twice");
            }
        }
        form.stream()
                .map(field -> field.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> fields.values.putIfAbsent(pair[0], pair[1]));
        try {
            return reader.apply(fields);
        } catch (BadInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    int whole(String key) {
        return parse(key, "a whole number", Integer::parseInt);
    }

    double decimal(String key) {
        return parse(key, "a number", BigDecimal::new).doubleValue();
    }

    <T> T oneOf(String key, List<T> choices) {
        String wanted =
                String.join(" or ", choices.stream().map(String::valueOf).toList());
        return parse(
                key,
                wanted,
                text -> choices.stream()
                        .filter(choice -> String.valueOf(choice).equalsIgnoreCase(text))
                        .findAny()
                        .orElseThrow(IllegalArgumentException::new));
    }

    private <T> T parse(String key, String wanted, Function<String, T> parser) {
        String text = values.get(key);
        if (text == null) {
            throw new BadInputException(key + " is missing");
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(key + " must be " + wanted + ", not \"" + Printable.excerpt(text) + "\"", e);
        }
    }
}
