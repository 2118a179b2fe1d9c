package org.crownhead.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.crownhead.text.TextFiles;

/** A SHA-256 sum in the making. */
final class Digest {
    private final MessageDigest sum;

    Digest() {
        try {
            sum = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    static String of(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in);
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    static String of(InputStream in) throws IOException {
        Digest digest = new Digest();
        in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest.sum));
        return digest.finish();
    }

    void add(String line) {
        sum.update((line + "\n").getBytes(UTF_8));
    }

    String finish() {
        return HexFormat.of().formatHex(sum.digest());
    }
}
