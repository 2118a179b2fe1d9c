package org.crownhead.web.library;

/**
 * A kind of kept item, such as a game. A Guice module contributes one by adding it to the set of this type.
 *
 * <p>Each item is one of the {@link #folders()}, so the {@link Library} itself finds, measures and deletes them. Whoever
 * creates one first calls {@link Library#makeRoom()}. Another server may change an item at any time.
 */
public interface ItemKind {
    ItemFolders folders();

    /** Returns the address of the page that opens an item, relative to the site. */
    String page(String id);

    /**
     * Describes an item. The answer is remembered until a file of the item changes, unless it is {@linkplain
     * ItemSummary.State#RUNNING running}.
     *
     * @throws org.crownhead.text.BadInputException if it cannot be read; it is then listed with that message
     */
    ItemSummary describe(String id);

    /** Returns an item's games as one file. */
    Download download(String id);

    /** Writes what has changed with no request, before the items are listed. */
    default void flush() {}

    /** Stops all use of an item that is about to be deleted, or throws to keep it. */
    default void release(String id) {}
}
