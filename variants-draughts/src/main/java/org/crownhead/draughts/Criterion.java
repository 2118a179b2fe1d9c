package org.crownhead.draughts;

/** One reason for which a capture must be preferred to another. */
enum Criterion {
    MOST_PIECES("takes the most pieces"),
    MOST_KINGS("takes the most kings"),
    HIGHEST_VALUE("takes the highest value, a king being worth just under two men"),
    BY_KING("is made by a king"),
    KINGS_EARLIEST("takes kings earliest");

    /** Ends the sentence "You must choose a capture that ...". */
    final String words;

    Criterion(String words) {
        this.words = words;
    }
}
