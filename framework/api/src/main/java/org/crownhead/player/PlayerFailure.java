package org.crownhead.player;

import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** A player could not give a legal move, and so forfeits its game. It must be closed, and another created. */
public final class PlayerFailure extends BadInputException {
    /** The reason of a player that threw or whose process ended. */
    public static final String CRASH = "crash";

    /** The reason of a player that did not answer. */
    public static final String NO_ANSWER = "no-answer";

    /** The reason of a player that wrote more than can be read. */
    public static final String FLOOD = "output-flood";

    /** The reason of a player whose move was not legal. */
    public static final String ILLEGAL_MOVE = "illegal-move";

    private final String reason;

    public PlayerFailure(String reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    /** Returns the reason that the game's outcome will give. */
    public String reason() {
        return reason;
    }
}
