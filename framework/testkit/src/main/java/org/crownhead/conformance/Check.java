package org.crownhead.conformance;

import java.util.Locale;
import java.util.function.Consumer;

/** The checks, in the order in which they run. Later releases may add more. */
public enum Check {
    PLAY("random games can be played"),
    BOARD("the start is always the same, and pieces fit the layout"),
    MOVES("moves are distinct and come in a stable order"),
    UNMAKE("unmake restores pieces, key, moves and outcome"),
    COPY("copies are independent and keep their history"),
    TURNS("every move hands the turn over"),
    OUTCOMES("a game without moves has an outcome, and reasons are well formed"),
    ENDING("games end, even when the players repeat themselves"),
    KEYS("equal positions have equal keys, and others do not"),
    POSITION_TEXT("positions read back to the same text"),
    MOVE_TEXT("moves have texts of their own, which read back"),
    ROUTES("every move can be entered square by square"),
    COUNT("count agrees with generate"),
    HEURISTICS("hints to the search agree with the plain way"),
    WINNERS("a side that cannot win never does"),
    FILING("games can be filed and found again"),
    PARALLEL("games on several threads do not disturb each other");

    private final String description;

    Check(String description) {
        this.description = description;
    }

    /** Returns its name in a report, such as {@code move-text}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns what holds when it passes. */
    public String description() {
        return description;
    }

    /** Returns whether the later checks rely on this one, and would only repeat its failure. */
    boolean isFoundation() {
        return compareTo(COPY) <= 0;
    }

    /** Follows one game to its end, and throws at the first thing that is wrong. */
    void inspect(Walk<?> walk) {
        Consumer<Walk<?>> inspection = switch (this) {
            case PLAY -> RulesChecks::play;
            case BOARD -> BoardChecks::board;
            case MOVES -> MoveChecks::moves;
            case UNMAKE -> BoardChecks::unmake;
            case COPY -> BoardChecks::copy;
            case TURNS -> MoveChecks::turns;
            case OUTCOMES -> RulesChecks::outcomes;
            case ENDING -> RulesChecks::ending;
            case KEYS -> KeyChecks::keys;
            case POSITION_TEXT -> TextChecks::positions;
            case MOVE_TEXT -> TextChecks::moves;
            case ROUTES -> RouteChecks::routes;
            case COUNT -> MoveChecks::count;
            case HEURISTICS -> HeuristicChecks::heuristics;
            case WINNERS -> RulesChecks::winners;
            case FILING -> FilingChecks::filing;
            case PARALLEL -> ParallelChecks::parallel;
        };
        inspection.accept(walk);
    }
}
