package org.crownhead.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.text.Printable;

/**
 * A fault of a variant.
 *
 * @param problem what is wrong
 * @param position where the moves begin, unless that is the variant's usual start
 * @param moves the shortest sequence found that leads to it; a move that cannot be written is its code after a
 *     {@code #}
 * @param arguments the arguments of {@code crownhead} that show it again
 */
public record Finding(String problem, Optional<String> position, List<String> moves, List<String> arguments) {
    private static final int MOVES_SHOWN = 60;

    public Finding {
        moves = List.copyOf(moves);
        arguments = List.copyOf(arguments);
    }

    /** Returns the finding with more arguments, such as those that load its variant. */
    public Finding withArguments(List<String> more) {
        return new Finding(
                problem,
                position,
                moves,
                Stream.concat(arguments.stream(), more.stream()).toList());
    }

    /** Returns the command that shows it again, quoted for a POSIX shell. */
    public String command() {
        return arguments.stream().map(Finding::quote).collect(Collectors.joining(" ", "crownhead ", ""));
    }

    /** Returns the problem, the way to it and the command, in a few lines. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(problem));
        position.ifPresent(text -> lines.add("from: " + text));
        String shown = String.join(" ", moves.subList(0, Math.min(MOVES_SHOWN, moves.size())));
        String rest = moves.size() > MOVES_SHOWN ? " and " + (moves.size() - MOVES_SHOWN) + " more" : "";
        lines.add(moves.isEmpty() ? "before the first move" : "after: " + shown + rest);
        lines.add("again: " + command());
        return lines.stream().map(Printable::line).toList();
    }

    private static String quote(String word) {
        return word.matches("[\\w./:=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
