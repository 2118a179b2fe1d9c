package org.crownhead.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.crownhead.cli.console.Ink;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/**
 * One question of the menu.
 *
 * @param usual the answer that an empty line gives
 * @param isNumbered whether a choice can also be picked by its place in the list
 * @param meaning turns an answer into its value, or throws {@link BadInputException}
 * @param <T> the value
 */
record Question<T>(
        String subject, List<Choice> choices, String usual, boolean isNumbered, Function<String, T> meaning) {
    /** An answer on offer, under a heading that may be empty. */
    record Choice(String heading, String word, String explanation) {}

    /** Creates a question whose first choice is the usual one. */
    static <T> Question<T> numbered(String subject, List<Choice> choices, Function<String, T> meaning) {
        return new Question<>(subject, choices, choices.get(0).word(), true, meaning);
    }

    /** Creates a question whose choices are only examples, and may themselves be numbers. */
    static <T> Question<T> open(String subject, List<Choice> choices, String usual, Function<String, T> meaning) {
        return new Question<>(subject, choices, usual, false, meaning);
    }

    String prompt() {
        return subject + " [" + usual + "]> ";
    }

    List<String> words() {
        return choices.stream().map(Choice::word).toList();
    }

    T read(String line) {
        String answer = line.isBlank() ? usual : line.strip();
        if (isNumbered && answer.matches("\\d{1,9}")) {
            int number = Integer.parseInt(answer);
            if (number < 1 || number > choices.size()) {
                throw new BadInputException("the choices are numbered from 1 to " + choices.size());
            }
            answer = choices.get(number - 1).word();
        }
        return meaning.apply(answer);
    }

    /** Lists the choices, each cut to one line of a screen that is so many columns wide, or to none for 0. */
    List<String> draw(Ink ink, int columns) {
        int width = words().stream().mapToInt(String::length).max().orElse(0) + 2;
        List<String> lines = new ArrayList<>();
        String heading = "";
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            if (!choice.heading().equals(heading)) {
                heading = choice.heading();
                lines.add(ink.bold(Printable.line(heading)));
            }
            String lead = isNumbered ? String.format(Locale.ROOT, "%3d  ", i + 1) : "  ";
            String text = Printable.line(choice.explanation());
            int room = columns - lead.length() - width - 1;
            if (room > 3 && text.length() > room) {
                text = text.substring(0, room - 2).replaceFirst("\\W*\\s\\S*$|.$", "...");
            }
            lines.add(ink.faint(lead) + Ink.pad(ink.bold(choice.word()), width) + text);
        }
        return lines;
    }
}
