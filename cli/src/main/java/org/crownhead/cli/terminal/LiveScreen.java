package org.crownhead.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Ink;
import org.crownhead.cli.console.Paragraph;
import org.jline.reader.EndOfFileException;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;

/**
 * A terminal on which the picture is redrawn in place. The picture, the remarks and the prompt are together one long
 * prompt of a line editor, so JLine repaints only what changes and what is being typed is never disturbed.
 */
final class LiveScreen implements Screen {
    private static final int TICK_MILLIS = 100;
    private static final int ROWS_UNDER_PICTURE = 4;
    private static final Room USUAL = new Room(80, 24);

    private final Terminal terminal;
    private final Ink ink;
    private final Inbox inbox = new Inbox();
    private final Editor editor;
    private final Thread reader = new Thread(this::read, "input");
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    private final Remarks remarks = new Remarks();
    private volatile Picture picture = room -> List.of();
    private volatile List<String> heading = List.of();
    private volatile boolean isClosing;
    private volatile String prompt = "";
    private volatile Supplier<List<String>> completions = List::of;

    private LiveScreen(Terminal terminal, Ink ink) {
        this.terminal = terminal;
        this.ink = ink;
        this.editor = new Editor(terminal, this::entered, () -> completions.get());
    }

    /** Returns a live screen, or a plain one if JLine cannot drive this terminal. */
    static Screen open(Console console) {
        String type = console.environment().getOrDefault("TERM", "");
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(false)
                    // These have long had 256 colours, whatever their names say.
                    .type(type.equals("xterm") || type.equals("screen") ? type + "-256color" : type)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .graphemeCluster(false)
                    .build();
            Integer colours = terminal.getNumericCapability(Capability.max_colors);
            return new LiveScreen(terminal, colours != null && colours >= 256 ? Ink.of(console) : Ink.PLAIN).start();
        } catch (IOException | IllegalStateException e) {
            return new PlainScreen(console);
        }
    }

    @Override
    public Ink ink() {
        return ink;
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public void entitle(String heading) {
        this.heading = (heading + "\n\n").lines().toList();
    }

    @Override
    public void show(Picture picture) {
        this.picture = picture;
    }

    @Override
    public void log(String text) {}

    @Override
    public void say(String text) {
        remarks.add(text.lines().toList());
    }

    @Override
    public void refuse(String text) {
        remarks.add(Paragraph.wrap("", text).lines().map(ink::alarming).toList());
    }

    @Override
    public void prompt(String prompt, Supplier<List<String>> completions) {
        this.prompt = prompt;
        this.completions = completions;
        repaint();
    }

    @Override
    public Inbox listen() {
        return inbox;
    }

    @Override
    public Inbox inbox() {
        return inbox;
    }

    @Override
    public void close() {
        isClosing = true;
        ticker.shutdown();
        try (terminal) {
            // An interrupt that comes before JLine has begun to read can be lost.
            while (reader.isAlive()) {
                reader.interrupt();
                reader.join(TICK_MILLIS);
            }
            drawing(room()).forEach(terminal.writer()::println);
            terminal.flush();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A picture that fails to draw fails again in prompt or close.
    private Screen start() {
        reader.setDaemon(true);
        reader.start();
        ticker.scheduleWithFixedDelay(this::repaint, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
        return this;
    }

    private void read() {
        try {
            editor.readLine();
        } catch (UserInterruptException e) {
            if (!isClosing) {
                inbox.interrupt();
            }
        } catch (EndOfFileException e) {
            // Ctrl-D, which ends the input like everything else that ends this thread.
        } finally {
            inbox.end();
        }
    }

    private void entered(String line) {
        if (!line.isBlank() || !remarks.turnPage()) {
            remarks.clear();
            inbox.add(line);
        }
    }

    private void repaint() {
        editor.showAbove(this::frame);
    }

    private String frame() {
        Room room = room();
        List<String> lines = remarks.under(drawing(room), room.rows() + ROWS_UNDER_PICTURE - 1, ink);
        lines.add(ink.bold(prompt));
        return String.join("\n", lines);
    }

    private List<String> drawing(Room room) {
        List<String> drawn = picture.draw(new Room(room.columns(), room.rows() - heading.size()));
        List<String> lines = new ArrayList<>(heading.size() + drawn.size() <= room.rows() ? heading : List.of());
        lines.addAll(drawn);
        return lines;
    }

    private Room room() {
        Size size = terminal.getSize();
        Room whole = size.getRows() > 0 && size.getColumns() > 0 ? new Room(size.getColumns(), size.getRows()) : USUAL;
        return new Room(whole.columns(), whole.rows() - ROWS_UNDER_PICTURE);
    }
}
