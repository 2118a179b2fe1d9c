package org.crownhead.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of the standard comparisons with an outside engine, which {@code races.json} lists.
 *
 * @param name what the table calls it
 * @param ours the work that we do
 * @param theirs the work that the engine does
 */
record Race(String name, Task ours, Task theirs) {
    /**
     * A count or a search.
     *
     * @param position where a count begins, or null for the start
     * @param depth the depth of a count, or 0 for a search
     */
    record Task(String variant, @Nullable String position, int depth) {}

    static List<Race> all(ObjectMapper mapper) {
        try (InputStream in = Objects.requireNonNull(Race.class.getResourceAsStream("races.json"))) {
            return List.of(mapper.readValue(in, Race[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
