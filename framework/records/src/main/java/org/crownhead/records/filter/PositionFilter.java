package org.crownhead.records.filter;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.replay.Occurrence;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** Finds a position in games, by any order of moves. The position is read once for each variant that they are of. */
public final class PositionFilter {
    private final Function<Variant<?>, Game> position;
    private final Map<String, Optional<Long>> keys = new HashMap<>();
    private @Nullable BadInputException firstFault;

    /** Takes what gives the position in a variant, or else throws {@link BadInputException}. */
    public PositionFilter(Function<Variant<?>, Game> position) {
        this.position = position;
    }

    /** Returns whether the position is one of a variant's. */
    public boolean fits(Variant<?> variant) {
        return key(variant).isPresent();
    }

    /** Returns where a game's main line first reaches the position. */
    public Optional<Occurrence> find(ReadGame game) {
        return game.variant().flatMap(this::key).flatMap(game::find);
    }

    /** Throws what is wrong with the position, if it has fitted none of the variants so far. */
    public void requireFit() {
        if (firstFault != null && keys.values().stream().allMatch(Optional::isEmpty)) {
            throw firstFault;
        }
    }

    private Optional<Long> key(Variant<?> variant) {
        return keys.computeIfAbsent(variant.info().id(), id -> {
            try {
                return Optional.of(position.apply(variant).toPosition().board().key());
            } catch (BadInputException e) {
                if (firstFault == null) {
                    firstFault = new BadInputException("in " + id + ": " + e.getMessage(), e);
                }
                return Optional.empty();
            }
        });
    }
}
