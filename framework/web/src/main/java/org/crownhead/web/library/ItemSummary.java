package org.crownhead.web.library;

import java.util.List;

/**
 * What the Library page says of an item.
 *
 * @param title who played, or the name of a file
 * @param variants the ids of its variants
 * @param detail how far it has come, in words
 */
public record ItemSummary(String title, List<String> variants, String detail, State state) {
    public enum State {
        /** The server is working on it. */
        RUNNING,
        /** It waits for its user to go on. */
        UNFINISHED,
        FINISHED,
        /** A game that is over or has no move: all that a full library drops. */
        DISPOSABLE,
        UNREADABLE
    }
}
