package org.crownhead.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.cli.options.TypedMoves;

/**
 * One thing that was typed.
 *
 * @param instruction what it asks for, or nothing for a move
 * @param text the move or the instruction's argument, which may be empty
 */
record Typed(Optional<Instruction> instruction, String text) {
    // A file's name runs to the end of the line, and is no text of moves.
    private static final Pattern SAVE = Pattern.compile("(?i)^([^{\\[]*?)(?<!\\S)save(?!\\S)(.*)");

    /** Splits a line, which may hold any number of moves and instructions. */
    static List<Typed> in(String line) {
        Matcher save = SAVE.matcher(line);
        boolean saves = save.matches();
        List<Typed> all = new ArrayList<>();
        for (String word : TypedMoves.in(saves ? save.group(1) : line)) {
            Optional<Instruction> instruction = Instruction.named(word);
            if (instruction.isEmpty()
                    && !all.isEmpty()
                    && all.get(all.size() - 1).awaitsArgument()) {
                all.add(new Typed(all.remove(all.size() - 1).instruction(), word));
            } else {
                all.add(new Typed(instruction, instruction.isPresent() ? "" : word));
            }
        }
        if (saves) {
            String file = save.group(2).strip().replaceAll("^([\"'])(.*)\\1$", "$2");
            all.add(new Typed(Optional.of(Instruction.SAVE), file));
        }
        return all;
    }

    private boolean awaitsArgument() {
        return text.isEmpty() && instruction.filter(Instruction::takesArgument).isPresent();
    }
}
