package org.crownhead.web.library;

import java.util.Locale;

/** How much the library holds at most. */
public record LibraryLimit(int items, long bytes) {
    static final LibraryLimit DEFAULT = new LibraryLimit(1_000, 500_000_000);

    boolean isReachedBy(int itemCount, long byteCount) {
        return itemCount >= items || byteCount >= bytes;
    }

    /** Returns whether nine tenths are used, from where the pages warn. */
    boolean isApproachedBy(int itemCount, long byteCount) {
        return itemCount * 10L >= items * 9L || byteCount * 10 >= bytes * 9;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d items or %,d MB", items, bytes / 1_000_000);
    }
}
