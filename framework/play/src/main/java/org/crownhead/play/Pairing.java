package org.crownhead.play;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.crownhead.player.PlayerSpec;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;

/** Who plays which side. */
public record Pairing(PlayerSpec white, PlayerSpec black) {
    public static final int MAX_LEVEL = 8;
    public static final PlayerSpec HUMAN = PlayerSpec.parse("human");
    static final PlayerSpec AI = PlayerSpec.parse("alphabeta");

    /** The player that analyses for a person. */
    public static final PlayerSpec ANALYST = withTables(AI);

    private static final Pattern NAME_ONLY = Pattern.compile("[^:]*+(?::\\s*+(?:name\\s*=(?:\\\\,|[^,])*+)?)?");

    public Pairing {
        for (PlayerSpec spec : List.of(white, black)) {
            if (isHuman(spec) && !NAME_ONLY.matcher(spec.toString()).matches()) {
                throw new BadInputException("player human has no setting but name");
            }
        }
    }

    public static PlayerSpec aiAtLevel(int level) {
        return PlayerSpec.parse(AI + ":level=" + level);
    }

    /** Returns a player as it plays or analyses for a person: the AI uses endgame tables unless told otherwise. */
    public static PlayerSpec withTables(PlayerSpec spec) {
        if (!spec.kind().equals(AI.kind())) {
            return spec;
        }
        Map<String, String> values = new LinkedHashMap<>(Map.of("tables", "auto"));
        values.putAll(spec.values());
        return PlayerSpec.of(spec.kind(), values);
    }

    public static Pairing of(Side side, PlayerSpec player, PlayerSpec opponent) {
        return side == Side.WHITE ? new Pairing(player, opponent) : new Pairing(opponent, player);
    }

    /** Fills in a missing player, so that a human plays the AI and, if neither was given, moves first. */
    public static Pairing withDefaults(Optional<PlayerSpec> white, Optional<PlayerSpec> black, Side toMove) {
        if (white.isPresent()) {
            return new Pairing(white.get(), black.orElse(defaultOpponent(white.get())));
        }
        return black.map(spec -> new Pairing(defaultOpponent(spec), spec)).orElse(of(toMove, HUMAN, AI));
    }

    public PlayerSpec player(Side side) {
        return side == Side.WHITE ? white : black;
    }

    public boolean isHuman(Side side) {
        return isHuman(player(side));
    }

    public List<Side> humans() {
        return Arrays.stream(Side.values()).filter(this::isHuman).toList();
    }

    /** Returns whether a side is played by the AI with the evaluation that comes with the variant. */
    public boolean usesShippedWeights() {
        return usesShippedWeights(white) || usesShippedWeights(black);
    }

    /** Returns whether a player is the AI with the evaluation that comes with the variant. */
    public static boolean usesShippedWeights(PlayerSpec spec) {
        return spec.kind().equals(AI.kind()) && !spec.values().containsKey("eval");
    }

    private static boolean isHuman(PlayerSpec spec) {
        return spec.kind().equals(HUMAN.kind());
    }

    private static PlayerSpec defaultOpponent(PlayerSpec spec) {
        return isHuman(spec) ? AI : HUMAN;
    }
}
