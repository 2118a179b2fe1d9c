package org.crownhead.web.library;

import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    public boolean contains(String id) {
        return ID.matcher(id).matches() && Files.isDirectory(parent.resolve(id));
    }

    /** Returns an item's folder, or fails with status 404. */
    public Path get(String id) {
        if (!contains(id)) {
            throw new NotFoundResponse("the library's " + kind + " do not include this one: it may have been deleted");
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
