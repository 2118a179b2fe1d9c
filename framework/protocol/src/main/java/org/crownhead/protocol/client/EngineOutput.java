package org.crownhead.protocol.client;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.crownhead.protocol.LineReader;
import org.jspecify.annotations.Nullable;

/** Reads an engine's standard output and error in bounded memory, and detects a flood on either. */
final class EngineOutput {
    private static final int MAX_LINE_LENGTH = 65_536;
    private static final int QUEUE_CAPACITY = 128;
    private static final int MAX_LINES = 50_000;
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final Duration PERIOD = Duration.ofSeconds(10);
    private static final Duration DRAIN_TIMEOUT = Duration.ofMillis(200);

    /** Standard error is read so much further after a flood, since what explains one may still be in its pipe. */
    private static final int ERROR_LINES_AFTER_FLOOD = 100;

    /** How Node, Java, Go, Rust and others name an uncaught error, before its indented stack trace. */
    private static final Pattern NAMES_ERROR = Pattern.compile("^(?!\\s).*?(Error|ERROR|Exception|panic)");

    private final BlockingQueue<String> queue = new ArrayBlockingQueue<>(QUEUE_CAPACITY);
    private final Thread outReader;
    private final Thread errReader;
    private volatile @Nullable String flood;
    private volatile @Nullable String lastOut;
    private volatile @Nullable String lastErr;
    private volatile @Nullable String lastNamedError;
    private long periodStart = System.nanoTime();
    private int lines;
    private int characters;

    private interface Listener {
        void accept(String line) throws InterruptedException;
    }

    private EngineOutput(Process process) {
        outReader = reader("engine-out", process.getInputStream(), 0, line -> {
            lastOut = line;
            queue.put(line);
        });
        errReader = reader("engine-err", process.getErrorStream(), ERROR_LINES_AFTER_FLOOD, line -> {
            lastErr = line;
            if (NAMES_ERROR.matcher(line).lookingAt()) {
                lastNamedError = line;
            }
        });
    }

    static EngineOutput of(Process process) {
        EngineOutput output = new EngineOutput(process);
        output.outReader.start();
        output.errReader.start();
        return output;
    }

    /** Returns the next line of standard output that is not blank, or null if none comes in time. */
    @Nullable
    String poll(Duration wait) throws InterruptedException {
        return queue.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Discards the unread lines. */
    void discard() {
        queue.clear();
    }

    boolean hasEnded() {
        return !outReader.isAlive();
    }

    /** Waits briefly for a dead engine's last lines. End of file may never come, if a child holds the pipes open. */
    void awaitLastLines() throws InterruptedException {
        outReader.join(DRAIN_TIMEOUT.toMillis());
    }

    /** Waits likewise for the end of its standard error. */
    void awaitLastError() {
        try {
            errReader.join(DRAIN_TIMEOUT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Describes the output limit that the engine has exceeded, if any. */
    Optional<String> flood() {
        return Optional.ofNullable(flood);
    }

    /** Returns the lines most likely to say what went wrong: the last that names an error, and the last of all. */
    List<String> lastLines() {
        return Stream.concat(
                        Stream.ofNullable(lastNamedError), lastError().or(() -> Optional.ofNullable(lastOut)).stream())
                .distinct()
                .toList();
    }

    Optional<String> lastError() {
        return Optional.ofNullable(lastErr);
    }

    /** Restarts the flood counters, as each command does. */
    synchronized void resetFloodCounters() {
        periodStart = System.nanoTime();
        lines = 0;
        characters = 0;
    }

    void close() {
        outReader.interrupt();
    }

    private synchronized void count(String line) {
        if (System.nanoTime() - periodStart > PERIOD.toNanos()) {
            resetFloodCounters();
        }
        lines++;
        characters += line.length();
        if (lines > MAX_LINES || characters > MAX_CHARACTERS) {
            String amount = lines > MAX_LINES ? MAX_LINES + " lines" : MAX_CHARACTERS + " characters";
            flood = "more than " + amount + " within " + PERIOD.toSeconds() + " seconds";
        }
    }

    private Thread reader(String name, InputStream stream, int linesAfterFlood, Listener listener) {
        Thread thread = new Thread(() -> read(stream, linesAfterFlood, listener), name);
        thread.setDaemon(true);
        return thread;
    }

    private void read(InputStream stream, int linesAfterFlood, Listener listener) {
        int spare = linesAfterFlood;
        LineReader reader = new LineReader(stream, MAX_LINE_LENGTH);
        try (stream) {
            try {
                for (String line = reader.next();
                        line != null && (flood == null || spare-- > 0);
                        line = reader.next()) {
                    count(line);
                    if (!line.isBlank()) {
                        listener.accept(line);
                    }
                }
            } catch (LineReader.TooLongException e) {
                // Recorded before the pipe is closed, which may kill the engine.
                flood = e.getMessage();
            }
        } catch (IOException | InterruptedException e) {
            // The pipe is broken or no longer wanted. Either way the output has ended.
        }
    }
}
