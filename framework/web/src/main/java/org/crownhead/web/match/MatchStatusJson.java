package org.crownhead.web.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a match is doing now.
 *
 * @param state {@code running}, {@code stopped} or {@code finished}
 * @param pause the milliseconds for which a move is shown, or null unless this server is playing the match
 * @param failure what stopped its last run on this server, if not a request
 */
record MatchStatusJson(
        String state,
        long played,
        long planned,
        @Nullable Long pause,
        List<LiveBoards.BoardJson> boards,
        @Nullable String failure) {}
