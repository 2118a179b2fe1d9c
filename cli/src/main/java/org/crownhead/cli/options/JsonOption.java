package org.crownhead.cli.options;

import picocli.CommandLine.Option;

/** {@code --json}. */
public final class JsonOption {
    @Option(names = "--json", description = "Write JSON and nothing else.")
    private boolean json;

    public boolean isSet() {
        return json;
    }
}
