package org.crownhead.cli.terminal;

import java.util.List;
import java.util.function.Supplier;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Ink;

/** The user's side of a game: a picture, remarks under it, a prompt, and the lines that come in. */
public interface Screen extends AutoCloseable {
    /** The most that a picture may take, in cells. */
    record Room(int columns, int rows) {}

    /** Something that can be drawn, from any thread and again at any moment. */
    @FunctionalInterface
    interface Picture {
        List<String> draw(Room room);
    }

    /** Opens the richest screen that the console allows. JLine is loaded only for a terminal. */
    static Screen open(Console console) {
        return console.isSmartTerminal() ? LiveScreen.open(console) : new PlainScreen(console);
    }

    Ink ink();

    /** Returns whether a person is typing, rather than a file or a program. */
    boolean isInteractive();

    /** Returns whether Ctrl-C ended the input. */
    default boolean wasInterrupted() {
        return inbox().isInterrupted();
    }

    /** Prints a heading that stays above every later picture. */
    void entitle(String heading);

    /** Replaces the picture. The last one stays in the output when the screen closes. */
    void show(Picture picture);

    /** Notes an event that the next picture shows too, for a screen that does not show every picture. */
    void log(String text);

    /** Makes a remark of one line or several, which stays at least until the next line is entered. */
    void say(String text);

    /** Says what was wrong with the input. */
    void refuse(String text);

    /** Sets the prompt, and the lines that Tab completes. */
    void prompt(String prompt, Supplier<List<String>> completions);

    /** Makes sure that the user sees the picture and the prompt, and returns where the answer will arrive. */
    Inbox listen();

    /** Returns the lines that have come in, without asking for any. */
    Inbox inbox();

    /** Leaves the terminal as it was found, under the last picture. */
    @Override
    void close();
}
