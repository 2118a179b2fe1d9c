package org.crownhead.cli.terminal;

import java.util.List;
import java.util.function.Supplier;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Ink;
import org.jspecify.annotations.Nullable;

/** A transcript, for a pipe or a dumb terminal. A new picture is printed before a line is read, and at the end. */
final class PlainScreen implements Screen {
    private static final Room NO_ROOM_TO_SPARE = new Room(0, 0);

    private final Console console;
    private final Inbox inbox = new Inbox();
    private final Thread reader;
    private @Nullable Picture unseen;
    private String prompt = "";

    PlainScreen(Console console) {
        this.console = console;
        this.reader = new Thread(new PipeReader(console.in(), inbox), "input");
        reader.setDaemon(true);
    }

    @Override
    public Ink ink() {
        return Ink.PLAIN;
    }

    @Override
    public boolean isInteractive() {
        return console.isTerminal();
    }

    @Override
    public void entitle(String heading) {
        unseen = null;
        say(heading);
    }

    @Override
    public void show(Picture picture) {
        unseen = picture;
    }

    @Override
    public void log(String text) {
        say(text);
    }

    @Override
    public void say(String text) {
        console.out().println(text);
    }

    @Override
    public void refuse(String text) {
        if (isInteractive()) {
            say(text);
        } else {
            console.error("line " + inbox.lineNumber() + ": " + text);
        }
    }

    @Override
    public void prompt(String prompt, Supplier<List<String>> completions) {
        this.prompt = prompt;
    }

    @Override
    public Inbox listen() {
        printPicture();
        if (isInteractive()) {
            console.out().print(prompt);
            console.out().flush();
        }
        if (reader.getState() == Thread.State.NEW) {
            reader.start();
        }
        return inbox;
    }

    @Override
    public Inbox inbox() {
        return inbox;
    }

    @Override
    public void close() {
        reader.interrupt();
        if (isInteractive() && inbox.isExhausted()) {
            console.out().println();
        }
        printPicture();
    }

    private void printPicture() {
        if (unseen != null) {
            console.out().println();
            unseen.draw(NO_ROOM_TO_SPARE).forEach(this::say);
            unseen = null;
        }
    }
}
