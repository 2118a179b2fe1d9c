package org.crownhead.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;

/**
 * Everything that a command knows of its process, so that a test can run it in another's.
 *
 * @param in standard input
 * @param out standard output, for results
 * @param err standard error, for progress, warnings and errors
 * @param environment the environment's variables
 * @param folder the working folder, against which users' paths are resolved
 * @param isSystem whether these are the process's own streams, and so may be a terminal
 */
public record Console(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        Map<String, String> environment,
        Path folder,
        boolean isSystem) {

    /** Returns the process's own streams, in UTF-8. */
    public static Console system() {
        return new Console(
                System.in, writer(FileDescriptor.out), writer(FileDescriptor.err), System.getenv(), Path.of(""), true);
    }

    public void warn(String message) {
        err.println("warning: " + message);
    }

    public void error(String message) {
        err.println("error: " + message);
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), true, UTF_8);
    }
}
