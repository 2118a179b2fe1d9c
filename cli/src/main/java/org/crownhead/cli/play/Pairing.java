package org.crownhead.cli.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.crownhead.player.PlayerSpec;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;

/** Who plays which side. */
record Pairing(PlayerSpec white, PlayerSpec black) {
    static final PlayerSpec HUMAN = PlayerSpec.parse("human");
    static final PlayerSpec AI = PlayerSpec.parse("alphabeta");

    private static final Pattern ONLY_A_NAME = Pattern.compile("[^:]*+(?::\\s*+(?:name\\s*=(?:\\\\,|[^,])*+)?)?");

    Pairing {
        for (PlayerSpec spec : List.of(white, black)) {
            if (isHuman(spec) && !ONLY_A_NAME.matcher(spec.toString()).matches()) {
                throw new BadInputException("player human has no setting but name");
            }
        }
    }

    static Pairing of(Side side, PlayerSpec player, PlayerSpec opponent) {
        return side == Side.WHITE ? new Pairing(player, opponent) : new Pairing(opponent, player);
    }

    /** Fills the seats that were left open, so that a human meets the AI and, if neither was named, moves first. */
    static Pairing complete(Optional<PlayerSpec> white, Optional<PlayerSpec> black, Side toMove) {
        if (white.isPresent()) {
            return new Pairing(white.get(), black.orElse(counterpart(white.get())));
        }
        return black.map(spec -> new Pairing(counterpart(spec), spec)).orElse(of(toMove, HUMAN, AI));
    }

    PlayerSpec player(Side side) {
        return side == Side.WHITE ? white : black;
    }

    boolean isHuman(Side side) {
        return isHuman(player(side));
    }

    List<Side> humans() {
        return Arrays.stream(Side.values()).filter(this::isHuman).toList();
    }

    private static boolean isHuman(PlayerSpec spec) {
        return spec.kind().equals(HUMAN.kind());
    }

    private static PlayerSpec counterpart(PlayerSpec spec) {
        return isHuman(spec) ? AI : HUMAN;
    }
}
