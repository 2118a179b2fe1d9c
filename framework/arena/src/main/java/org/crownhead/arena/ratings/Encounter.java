package org.crownhead.arena.ratings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.crownhead.arbiter.Pace;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.records.Result;
import org.crownhead.records.Tags;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;

/**
 * A finished game between two named players, as its tags tell it.
 *
 * @param variant the variant's id
 * @param tags the game's tags
 * @param outcome its result, with the reason {@code unknown} if no tag gives one
 */
public record Encounter(String variant, Map<String, String> tags, Outcome outcome) {
    /** Returns the game, unless it has no result, lacks two different names or was won by default. */
    public static Optional<Encounter> of(String variant, Map<String, String> tags, Result result) {
        String reason =
                known(tags, Tags.REASON).or(() -> known(tags, Tags.TERMINATION)).orElse("unknown");
        Optional<String> white = known(tags, Tags.WHITE);
        Optional<String> black = known(tags, Tags.BLACK);
        return result == Result.UNKNOWN
                        || reason.equalsIgnoreCase("unplayed")
                        || white.isEmpty()
                        || black.isEmpty()
                        || white.equals(black)
                ? Optional.empty()
                : Optional.of(
                        new Encounter(variant, tags, new Outcome(result.winner().orElse(null), reason)));
    }

    String player(Side side) {
        return known(tags, side.toString()).orElseThrow();
    }

    OptionalInt rating(Side side) {
        return known(tags, side + "Elo").filter(text -> text.matches("\\d{1,4}")).stream()
                .mapToInt(Integer::parseInt)
                .findAny();
    }

    /** Returns the game's time control as written, if no class of play follows from it. */
    public Optional<String> unreadableTimeControl() {
        return known(tags, Tags.TIME_CONTROL).filter(text -> pace().isEmpty());
    }

    Optional<Pace> pace() {
        return known(tags, Tags.TIME_CONTROL).flatMap(TimeControl::fromTag).map(TimeControl::pace);
    }

    /** Returns what the two games of a pair have in common, as seen from one side of this game, if it has a round. */
    Optional<List<String>> pairing(Side side) {
        return known(tags, Tags.ROUND)
                .map(round -> List.of(
                        variant,
                        known(tags, Tags.EVENT).orElse(""),
                        round.split("\\.", 2)[0],
                        player(side),
                        player(side.opponent())));
    }

    private static Optional<String> known(Map<String, String> tags, String name) {
        return Optional.ofNullable(tags.get(name)).map(String::strip).filter(value -> !value.matches("[?-]*"));
    }
}
