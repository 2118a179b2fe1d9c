package org.crownhead.cli.console;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Writes the output of {@code --json}. */
@Singleton
public final class Json {
    private final Console console;
    private @Nullable ObjectMapper mapper;

    @Inject
    Json(Console console) {
        this.console = console;
    }

    /** Prints a record, list or map as one line of standard output. */
    public void print(Object value) {
        try {
            console.out().println(mapper().writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the mapper, which is created only when needed because that costs start-up time. */
    public synchronized ObjectMapper mapper() {
        if (mapper == null) {
            mapper = new ObjectMapper();
        }
        return mapper;
    }
}
