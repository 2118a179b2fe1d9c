package org.crownhead.cli.play;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be typed in place of a move, in the order of the help. */
enum Instruction {
    MOVES("", "list the legal moves"),
    HINT("", "ask the AI for a move"),
    UNDO("", "take back your last move", "takeback"),
    DRAW("[MOVE]", "claim a draw if one is due, or else offer it"),
    CLAIM("[MOVE]", "claim a draw, now or after that move"),
    ACCEPT("", "accept the offer of a draw"),
    DECLINE("", "decline it"),
    RESIGN("", "give up the game"),
    TOUCH("SQUARE", "touch a piece, which binds you in strict play"),
    ADJUST("[SQUARE]", "adjust a piece, or make the next touch free", "j'adoube"),
    FLIP("", "turn the board round"),
    BOARD("", "show the board again"),
    FEN("", "show the position as text"),
    RULES("", "explain the rules of this game"),
    SAVE("[FILE]", "save the game, now and after every move"),
    HELP("", "show this list"),
    QUIT("", "leave, as Ctrl-C and Ctrl-D do", "exit");

    private final String argument;
    private final String purpose;
    private final String alias;

    Instruction(String argument, String purpose) {
        this(argument, purpose, "");
    }

    Instruction(String argument, String purpose, String alias) {
        this.argument = argument;
        this.purpose = purpose;
        this.alias = alias;
    }

    static Optional<Instruction> named(String typed) {
        String word = typed.strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(it -> !word.isEmpty() && (it.word().equals(word) || it.alias.equals(word)))
                .findFirst();
    }

    static List<String> words() {
        return Arrays.stream(values()).map(Instruction::word).toList();
    }

    /** Returns each instruction by itself, and with each of the moves or squares that it can take. */
    static Stream<String> lines(List<String> moves, List<String> squares) {
        return Arrays.stream(values()).flatMap(it -> {
            List<String> arguments = switch (it) {
                case DRAW, CLAIM -> moves;
                case TOUCH, ADJUST -> squares;
                default -> List.of();
            };
            return Stream.concat(Stream.of(it.word()), arguments.stream().map(text -> it.word() + " " + text));
        });
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean takesArgument() {
        return !argument.isEmpty();
    }

    /** Returns whether it makes a move that the AI is thinking about pointless. */
    boolean stopsThinking() {
        return this == UNDO || this == RESIGN || this == QUIT;
    }

    String help() {
        return String.format(Locale.ROOT, "  %-18s%s", word() + " " + argument, purpose);
    }
}
