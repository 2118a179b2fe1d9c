package org.crownhead.play;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.crownhead.player.PlayerSpec;
import org.crownhead.spi.Side;

/** Writes and reads the tags that name the players, so that a resumed game gets them back. */
public final class PlayerTags {
    private static final String TYPE = "Type";
    private static final String HUMAN = "human";
    private static final String PROGRAM = "program";

    // A resumed file is untrusted, so it must not name a command to run or another file to read.
    private static final Pattern SAFE_SPEC =
            Pattern.compile("(alphabeta|mcts|random)([:,](level|depth|nodes|movetime|seed)=\\d{1,9}){0,5}");

    private PlayerTags() {}

    public static Map<String, String> of(Pairing pairing) {
        Map<String, String> tags = new LinkedHashMap<>();

        for (Side side : Side.values()) {
            tags.put(side.toString(), pairing.player(side).name());
            tags.put(side + TYPE, pairing.isHuman(side) ? HUMAN : PROGRAM);
        }
        return tags;
    }

    /** Returns who played a side, if the tags say whether it was a human. Any other program becomes the AI. */
    public static Optional<PlayerSpec> player(Map<String, String> tags, Side side) {
        String name = Optional.ofNullable(tags.get(side.toString()))
                .filter(text -> !text.isBlank())
                .orElse(HUMAN);
        return switch (tags.getOrDefault(side + TYPE, "")) {
            case HUMAN -> Optional.of(PlayerSpec.parse(HUMAN + ":name=" + name.replace(",", "\\,")));
            case PROGRAM -> Optional.of(SAFE_SPEC.matcher(name).matches() ? PlayerSpec.parse(name) : Pairing.AI);
            default -> Optional.empty();
        };
    }
}
