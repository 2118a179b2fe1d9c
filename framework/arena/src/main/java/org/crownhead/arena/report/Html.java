package org.crownhead.arena.report;

import java.util.Locale;
import java.util.Objects;

/** Builds a page from markup of our own and values that always stay text. */
final class Html {
    private final StringBuilder page = new StringBuilder();

    /** Adds a line of markup, in which each {@code %s} is replaced by a value, escaped. */
    Html add(String markup, Object... values) {
        String[] parts = markup.split("%s", values.length + 1);
        page.append(parts[0]);
        for (int i = 0; i < values.length; i++) {
            escape(
                    values[i] instanceof Double number
                            ? String.format(Locale.ROOT, "%.2f", number)
                            : Objects.toString(values[i]));
            page.append(parts[i + 1]);
        }
        page.append('\n');
        return this;
    }

    @Override
    public String toString() {
        return page.toString();
    }

    private void escape(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ("&<>\"'".indexOf(c) >= 0) {
                page.append("&#").append((int) c).append(';');
            } else {
                page.append(c);
            }
        }
    }
}
