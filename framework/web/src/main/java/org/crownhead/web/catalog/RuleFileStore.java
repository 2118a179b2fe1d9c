package org.crownhead.web.catalog;

import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;
import org.crownhead.web.http.Quota;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.LibraryFolder;

/** Keeps each of the workshop's rule files as an item of the library, as its author wrote it. */
public final class RuleFileStore {
    private static final String KEPT = "rules.json";
    private static final String TRIAL = "trial.json";

    private final ItemFolders folders;

    /**
     * One rule file.
     *
     * @param item its id in the library
     * @param isTrial whether it is only there for games that were played to try it, and not for the gallery
     */
    public record Stored(String item, String text, boolean isTrial) {}

    @Inject
    RuleFileStore(LibraryFolder library) {
        this.folders = library.folders("variants");
    }

    public ItemFolders folders() {
        return folders;
    }

    public Stored read(String item) {
        Path trial = folders.get(item).resolve(TRIAL);
        boolean isTrial = Files.exists(trial);
        return new Stored(
                item, TextFiles.read(isTrial ? trial : trial.resolveSibling(KEPT), Quota.REQUEST.max), isTrial);
    }

    public void create(String text, boolean isTrial) {
        folders.create(folder -> TextFiles.replace(folder.resolve(isTrial ? TRIAL : KEPT), text));
    }

    public void replace(String item, String text) {
        TextFiles.replace(folders.get(item).resolve(KEPT), text);
    }

    /** Returns those that can be read, in a fixed order. */
    List<Stored> readAll() {
        List<Stored> all = new ArrayList<>();
        for (String item : folders.ids().stream().sorted().toList()) {
            try {
                all.add(read(item));
            } catch (BadInputException | NotFoundResponse e) {
                // It is being written or deleted, or else the Library page says what is wrong with it.
            }
        }
        return all;
    }
}
