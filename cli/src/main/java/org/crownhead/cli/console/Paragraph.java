package org.crownhead.cli.console;

import java.util.ArrayList;
import java.util.List;

/** Breaks running text into lines that fit a terminal. */
public final class Paragraph {
    private static final int WIDTH = 80;

    private Paragraph() {}

    /** Returns the text after a lead such as {@code "- "}, with its further lines indented as far. */
    public static String wrap(String lead, String text) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(lead);
        for (String word : text.strip().split("\\s+", -1)) {
            if (line.length() > lead.length() && line.length() + word.length() > WIDTH) {
                lines.add(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(word).append(' ');
        }
        lines.add(line.toString().stripTrailing());
        return String.join(System.lineSeparator(), lines);
    }
}
