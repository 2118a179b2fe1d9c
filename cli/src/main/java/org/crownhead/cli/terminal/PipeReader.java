package org.crownhead.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.crownhead.text.BadInputException;

/** Passes a stream's lines to an inbox as each arrives, whatever their line ends, in UTF-8 or marked UTF-16. */
record PipeReader(InputStream in, Inbox inbox) implements Runnable {
    static final int LONGEST_LINE = 100_000;

    @Override
    public void run() {
        try {
            passLines(decode(new BufferedInputStream(in)));
            inbox.end();
        } catch (IOException e) {
            inbox.fail(new BadInputException("standard input: " + e.getMessage(), e));
        } catch (InterruptedException e) {
            inbox.end();
        }
    }

    private static Reader decode(InputStream bytes) throws IOException {
        bytes.mark(1);
        int first = bytes.read();
        if (first < 0) {
            // A terminal reports the end of its input once, and then waits for more.
            return Reader.nullReader();
        }
        bytes.reset();
        // No UTF-8 text holds either byte of UTF-16's mark.
        return new InputStreamReader(bytes, first >= 0xFE ? UTF_16 : UTF_8);
    }

    private void passLines(Reader reader) throws IOException, InterruptedException {
        StringBuilder line = new StringBuilder();
        int previous = 0;
        for (int c = reader.read(); c >= 0; previous = c, c = reader.read()) {
            if (c == '\r' || (c == '\n' && previous != '\r')) {
                inbox.awaitRoom();
                inbox.add(line.toString());
                line.setLength(0);
            } else if (line.length() == LONGEST_LINE) {
                throw new IOException("a line is longer than the limit of " + LONGEST_LINE + " characters");
            } else if (c != '\n' && c != '\uFEFF') {
                line.append((char) c);
            }
        }
        if (!line.isEmpty()) {
            inbox.add(line.toString());
        }
    }
}
