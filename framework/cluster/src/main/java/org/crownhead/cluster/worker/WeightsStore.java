package org.crownhead.cluster.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.crownhead.catalog.Variants;
import org.crownhead.cluster.rpc.Sha256;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.engine.eval.ShippedWeights;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.eval.WeightsSource;
import org.crownhead.game.Variant;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;

/** A worker's weights, in files and shipped with its variants, which a match requests by content hash and never by path. */
public final class WeightsStore {
    static final String SETTING = "eval";

    private static final String PREFIX = "sha256:";

    private final Path folder;
    private final Path snapshots;
    private final Variants variants;

    /** The setting's value for each reference that has been found. A tuning asks for one with every game. */
    private final Map<String, String> found = new HashMap<>();

    public WeightsStore(Path folder, Path snapshots, Variants variants) {
        this.folder = folder;
        this.snapshots = snapshots;
        this.variants = variants;
    }

    /** Returns a spec whose {@code eval}, if it has one, is mapped by a function. */
    public static PlayerSpec withWeights(PlayerSpec player, UnaryOperator<String> eval) {
        Map<String, String> values = new LinkedHashMap<>(player.values());
        values.computeIfPresent(SETTING, (key, name) -> eval.apply(name));
        return PlayerSpecPolicy.withValues(player, values);
    }

    /** Returns what a match sends for an {@code eval}: a file's hash, or a variant's id and the hash of its weights. */
    public static String reference(String name, Variants variants) {
        WeightsSource source = WeightsSource.named(name, Optional.of(variants));
        if (source instanceof WeightsSource.Stored file) {
            return PREFIX + Sha256.of(file.path());
        }
        return source instanceof WeightsSource.Shipped shipped ? reference(shipped.origin()) : name;
    }

    /** Resolves a {@link #reference} to this worker's value of the setting. */
    synchronized String find(String value) {
        if (value.equals(Evaluations.MATERIAL)) {
            return value;
        }
        return found.computeIfAbsent(
                value, value.startsWith(WeightsSource.VARIANT_PREFIX) ? this::findVariant : this::findFile);
    }

    private static String reference(Variant<?> variant) {
        byte[] weights = ShippedWeights.of(variant).map(WeightsFile::toBytes).orElseGet(() -> new byte[0]);
        return WeightsSource.VARIANT_PREFIX + variant.info().id() + ":" + PREFIX + Sha256.of(weights);
    }

    /** The value keeps its prefix, so that it is never taken for a file of this machine. */
    private String findVariant(String value) {
        Variant<?> variant = variants.get(value.split(":", -1)[1]);
        String id = variant.info().id();
        if (!reference(variant).equals(value)) {
            throw new BadInputException("the weights that ship with its " + id + " differ from the match's");
        }
        return WeightsSource.VARIANT_PREFIX + id;
    }

    private String findFile(String value) {
        try {
            for (Path file : files()) {
                String hash = Sha256.of(file);
                // The games read a copy, so that a file that is replaced in mid-match changes none of them.
                if (value.equals(PREFIX + hash) && snapshot(file, hash)) {
                    return snapshotPath(hash).toString();
                }
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
        throw new BadInputException("no file in its folder " + folder + " has the same weights ("
                + Printable.excerpt(value) + "): copy the match's file there");
    }

    private boolean snapshot(Path file, String hash) throws IOException {
        if (Files.notExists(snapshotPath(hash))) {
            Path copy = Files.copy(file, snapshots.resolve("copy"), StandardCopyOption.REPLACE_EXISTING);
            Files.move(copy, snapshotPath(Sha256.of(copy)), StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.exists(snapshotPath(hash));
    }

    private Path snapshotPath(String hash) {
        return snapshots.resolve(hash + ".weights");
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(Files::isRegularFile).filter(Files::isReadable).toList();
        }
    }
}
