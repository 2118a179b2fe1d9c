package org.crownhead.cli.console;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;

/** Where Crownhead keeps a user's data. It follows from the console's environment alone, which a test replaces. */
public final class DataFolder {
    private final Console console;

    @Inject
    public DataFolder(Console console) {
        this.console = console;
    }

    /** Returns {@code CROWNHEAD_HOME}, or else the platform's usual place. It need not exist. */
    public Path path() {
        String inHome =
                System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".local/share";
        return variable("CROWNHEAD_HOME")
                .or(() -> variable("LOCALAPPDATA")
                        .or(() -> variable("XDG_DATA_HOME"))
                        .or(() -> variable("HOME").map(home -> home.resolve(inHome)))
                        .map(data -> data.resolve("crownhead")))
                .orElse(console.folder().resolve(".crownhead"));
    }

    /** Returns the folder that holds each variant's folder of endgame tables. */
    public Path tables() {
        return path().resolve("tables");
    }

    /** Returns the folder that holds what the web board keeps. */
    public Path library() {
        return path().resolve("library");
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(console.environment().get(name))
                .filter(value -> !value.isEmpty())
                .map(console.folder()::resolve);
    }
}
