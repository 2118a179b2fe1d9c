package org.crownhead.records.file;

import java.util.Locale;

/** What one game may hold. Each limit is far above real use, and together they bound the memory that reading needs. */
enum GameLimit {
    MOVES(100_000, "moves in a game, variations included"),
    DEPTH(200, "variations inside one another"),
    COMMENT(1_000_000, "characters in a comment"),
    TEXT(4_000_000, "characters in a game's tags and comments"),
    NOTES(300_000, "comments and glyphs in a game"),
    TAGS(1_000, "tags in a game"),
    TAG(10_000, "characters in a tag"),
    MOVE(200, "characters in a move"),
    JSON_LINE(12_000_000, "characters in a line of JSON"),
    JSON_TOKENS(1_500_000, "names, values and brackets in a line of JSON");

    final int most;
    private final String what;

    GameLimit(int most, String what) {
        this.most = most;
        this.what = what;
    }

    String refusal() {
        return String.format(Locale.ROOT, "more than the limit of %,d %s", most, what);
    }
}
