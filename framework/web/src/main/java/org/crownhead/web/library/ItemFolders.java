package org.crownhead.web.library;

import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.records.file.GameFormat;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/** The folders of one kind's items. Each is named by its id, a random UUID, so a request can name no other path. */
public final class ItemFolders {
    private static final Pattern ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private final String kind;
    private final Path parent;

    ItemFolders(String kind, Path parent) {
        this.kind = kind;
        this.parent = parent;
    }

    public String kind() {
        return kind;
    }

    /** Makes the empty folder of a new item, and returns its id. */
    public String create() {
        String id = UUID.randomUUID().toString();
        try {
            Files.createDirectories(parent.resolve(id));
        } catch (IOException e) {
            throw TextFiles.failure(parent, e);
        }
        return id;
    }

    /** Makes a new item, whose files are written by a job, and returns its id. If the job fails, nothing remains. */
    public String create(Consumer<Path> fill) {
        String id = create();
        try {
            fill.accept(get(id));
        } catch (RuntimeException e) {
            delete(id);
            throw e;
        }
        return id;
    }

    /** Runs a job while no other thread or server runs one on the same item. */
    public <T> T locked(String id, Supplier<T> job) {
        return FolderLock.holding(get(id), job);
    }

    /** Returns the file of an item that has this name before the extension of a format of games. */
    public Path gameFile(String id, String stem) {
        Path folder = get(id);
        return Arrays.stream(GameFormat.values())
                .map(format -> folder.resolve(stem + format.extension()))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new BadInputException(folder + " holds no file of games"));
    }

    public boolean contains(String id) {
        return ID.matcher(id).matches() && Files.isDirectory(parent.resolve(id));
    }

    /** Returns an item's folder, or fails with status 404. */
    public Path get(String id) {
        if (!contains(id)) {
            throw new NotFoundResponse("this is not among the " + kind + " in the library: it may have been deleted");
        }
        return parent.resolve(id);
    }

    public List<String> ids() {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(parent)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .filter(this::contains)
                    .toList();
        } catch (IOException e) {
            throw TextFiles.failure(parent, e);
        }
    }

    /** Returns what each item takes of the disk, by its id. */
    Map<String, DiskUsage> usages() {
        return ids().stream()
                .collect(Collectors.toMap(
                        id -> id, id -> DiskUsage.of(parent.resolve(id).toFile())));
    }

    /** Deletes an item. Its folder is renamed first, so that nobody reads or writes a part of it. */
    public void delete(String id) {
        Path folder = get(id);
        try (Stream<Path> files = Files.walk(Files.move(folder, parent.resolve(id + ".deleted")))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw TextFiles.failure(folder, e);
        }
    }
}
