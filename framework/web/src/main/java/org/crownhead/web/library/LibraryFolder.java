package org.crownhead.web.library;

import java.nio.file.Path;

/** The folder that holds all that the web board keeps. It is made when the first item is. */
public record LibraryFolder(Path path) {
    /** Returns the folders of one kind of item, whose name is a plural such as {@code games}. */
    public ItemFolders folders(String kind) {
        return new ItemFolders(kind, path.resolve(kind));
    }
}
