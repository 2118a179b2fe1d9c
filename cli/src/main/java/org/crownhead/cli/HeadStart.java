package org.crownhead.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Loads on a second core, while Guice starts, the classes that a command needs next. picocli's are of a version too old
 * for a class-data archive, and Jackson's are many. Nothing waits for this, and what it makes is thrown away.
 */
final class HeadStart extends Thread {
    private final boolean writesJson;

    private HeadStart(boolean writesJson) {
        super("head start");
        this.writesJson = writesJson;
    }

    static void begin(String... args) {
        Thread thread = new HeadStart(List.of(args).contains("--json"));
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        new CommandLine(CommandSpec.create().mixinStandardHelpOptions(true)).parseArgs("--help");
        // Looking for what no jar holds opens them all, as the search for services soon will.
        ClassLoader.getSystemResource("META-INF/none");
        if (writesJson) {
            new ObjectMapper().valueToTree(new Sample(List.of("")));
        }
    }

    private record Sample(List<String> texts) {}
}
