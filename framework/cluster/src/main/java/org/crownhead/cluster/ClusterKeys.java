package org.crownhead.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;

/** The one key and certificate of a cluster. Every node shows that certificate, and trusts no other. */
final class ClusterKeys {
    static final String PROTOCOL = "TLSv1.3";

    /** The format wants a password, but one kept beside the file would hide nothing: its permissions guard it. */
    private static final String PASSWORD = "crownhead";

    private static final String PASSWORD_VARIABLE = "CROWNHEAD_STORE_PASSWORD";
    private static final String ALIAS = "cluster";
    private static final String FORMAT = "PKCS12";

    /** The certificate dates from yesterday, for the sake of machines whose clocks are behind. */
    private static final String KEYTOOL_OPTIONS = "-genkeypair -keyalg EC -groupname secp256r1 -dname CN=Crownhead"
            + " -startdate -1d -validity 36500 -alias " + ALIAS + " -storetype " + FORMAT
            + " -storepass:env " + PASSWORD_VARIABLE + " -J-XX:TieredStopAtLevel=1 -keystore";

    private ClusterKeys() {}

    /** Writes new keys into a file that does not exist yet. At no moment can anyone but their owner read them. */
    static void create(Path file) throws IOException, InterruptedException {
        Path hideout = Files.createTempDirectory(file.toAbsolutePath().getParent(), ".keys");
        Path made = hideout.resolve(file.getFileName());
        try {
            runKeytool(made);
            Privacy.restrict(made);
            Files.move(made, file);
        } finally {
            Files.deleteIfExists(made);
            Files.delete(hideout);
        }
    }

    static SSLContext read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return context(in, file);
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    private static SSLContext context(InputStream in, Path file) {
        String damaged = file + ": damaged, or not the keys that `worker --init` writes";
        try {
            KeyStore store = KeyStore.getInstance(FORMAT);
            store.load(in, PASSWORD.toCharArray());
            if (!store.isKeyEntry(ALIAS)) {
                throw new BadInputException(damaged);
            }
            KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            own.init(store, PASSWORD.toCharArray());
            TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trusted.init(store);
            SSLContext context = SSLContext.getInstance(PROTOCOL);
            context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new BadInputException(damaged, e);
        }
    }

    private static void runKeytool(Path file) throws IOException, InterruptedException {
        Path keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
        ProcessBuilder builder = new ProcessBuilder(keytool.toString()).redirectErrorStream(true);
        builder.command().addAll(List.of(KEYTOOL_OPTIONS.split(" ", -1)));
        builder.command().add(file.toString());
        builder.environment().put(PASSWORD_VARIABLE, PASSWORD);
        Process process = builder.start();
        process.getOutputStream().close();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new BadInputException(keytool + " could not make the keys: " + Printable.line(said.strip()));
        }
    }
}
