package org.crownhead.cluster;

import java.util.function.Consumer;

/**
 * Where a cluster's news goes, a line at a time and from any thread.
 *
 * @param notes what is as it should be, such as a worker that joins
 * @param warnings what a user may need to put right
 * @param diagnostics Ignite's own warnings, most of which are harmless
 */
public record Notices(Consumer<String> notes, Consumer<String> warnings, Consumer<String> diagnostics) {
    void note(String line) {
        notes.accept(line);
    }

    void warn(String line) {
        warnings.accept(line);
    }
}
