package org.crownhead.cluster;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.crownhead.cluster.config.ClusterSettings;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterFolderTest {
    private static final List<String> HOSTS = List.of("127.0.0.1:47500", "[::1]:47501");

    @TempDir
    static Path original;

    @TempDir
    Path copy;

    private final List<String> warnings = new ArrayList<>();

    @BeforeAll
    static void create() throws InterruptedException {
        ClusterFolder.create(original, HOSTS);
    }

    @BeforeEach
    void copyIt() throws IOException {
        Files.copy(original.resolve("cluster.json"), copy.resolve("cluster.json"));
        Files.copy(original.resolve("keys.p12"), copy.resolve("keys.p12"));
    }

    @Test
    void newFolderHoldsItsSettingsAndKeysThatOnlyTheOwnerReads() throws IOException {
        assertThat(original.toFile().list()).containsExactlyInAnyOrder("cluster.json", "keys.p12", "weights");
        assertThat(Files.getPosixFilePermissions(original.resolve("keys.p12")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(ClusterFolder.open(original, warnings::add).settings()).isEqualTo(ClusterSettings.of(HOSTS));
        assertThat(warnings).isEmpty();
    }

    @Test
    void keysThatOthersCanReadAreWarnedOf() throws IOException {
        Files.setPosixFilePermissions(copy.resolve("keys.p12"), PosixFilePermissions.fromString("rw-r-----"));

        ClusterFolder.open(copy, warnings::add);

        assertThat(warnings).singleElement().asString().contains("keys.p12 can be read by other users", "chmod 600");
    }

    @Test
    void keysAreNeverOverwritten() throws IOException {
        Files.delete(copy.resolve("cluster.json"));

        assertThatThrownBy(() -> ClusterFolder.create(copy, HOSTS)).hasMessageContaining("keys.p12 exists already");
        assertThat(copy.resolve("keys.p12")).hasSameBinaryContentAs(original.resolve("keys.p12"));
    }

    @Test
    void damagedKeysAreNamed() throws IOException {
        Files.writeString(copy.resolve("keys.p12"), "not keys");

        assertThatThrownBy(() -> ClusterFolder.open(copy, warnings::add)).hasMessageContaining("keys.p12: damaged");
    }

    @Test
    void settingsSavedByAnotherEditorAreTheSame() throws IOException {
        Path file = copy.resolve("cluster.json");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"), UTF_16);

        assertThat(ClusterSettings.read(file)).isEqualTo(ClusterSettings.of(HOSTS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"version": 2}                                          | "version": 1
            []                                                      | must be a JSON object
            {"version": 1,                                          | line 1
            {"version": 1}                                          | from 1 to 256 hosts
            {"version": 1, "host": []}                              | did you mean hosts?
            {"version": 1, "hosts": "localhost:2000"}               | must be a list
            {"version": 1, "hosts": ["localhost"]}                  | write HOST:PORT
            {"version": 1, "hosts": ["localhost:80"]}               | from 1024 to 65435
            {"version": 1, "hosts": ["0.0.0.0:2000"]}               | reach this one
            {"version": 1, "hosts": ["localhost:2000", "localhost:2100"]} | would share a port
            {"version": 1, "engines": {"fish": "/opt/fish"}}        | "fish" must be a player
            {"version": 1, "engines": {"a": "uci:cmd=a,match.tc=1"}}| "a" cannot have a clock here
            {"version": 1, "engines": {"a": "uci:cmd=a,match.clock=1"}}| "a" cannot have a clock here
            {"version": 1, "engines": ["fish"]}                     | must give each name a player
            """)
    void mistakeInTheSettingsIsNamedWithItsFile(String json, String error) throws IOException {
        Path file = Files.writeString(copy.resolve("cluster.json"), json);

        assertThatThrownBy(() -> ClusterSettings.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.toString(), error);
    }
}
