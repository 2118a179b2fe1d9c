package org.crownhead.web.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.records.GameRecord;
import org.crownhead.records.file.GameFormat;
import org.crownhead.text.TextFiles;

/** A file for the browser to save. Its name may be a user's text. */
public final class Download {
    private final String name;
    private final byte[] bytes;

    public Download(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    public static Download ofText(String name, String text) {
        return new Download(name, text.getBytes(UTF_8));
    }

    /** Returns a game in its variant's usual format, named after that variant. */
    public static Download of(GameRecord record) {
        GameFormat format = GameFormat.of(record.variant());
        return ofText(record.variant().info().id() + format.extension(), format.write(record));
    }

    /** Returns a file as it is, which needs no variant to be installed. */
    public static Download ofFile(String name, Path file) {
        try {
            return new Download(name, Files.readAllBytes(file));
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    /** Responds with the file. A name that is not plain ASCII is also given in the form of RFC 8187. */
    public void send(Context context) {
        String plain = name.replaceAll("[^\\w.,() -]", "_");
        String exact = "; filename*=UTF-8''"
                + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
        context.contentType("text/plain; charset=utf-8")
                .header(
                        "Content-Disposition",
                        "attachment; filename=\"" + plain + "\"" + (plain.equals(name) ? "" : exact))
                .result(bytes);
    }
}
