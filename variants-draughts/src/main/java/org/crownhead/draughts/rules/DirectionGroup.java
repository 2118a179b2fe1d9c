package org.crownhead.draughts.rules;

import static org.crownhead.draughts.rules.Direction.EAST;
import static org.crownhead.draughts.rules.Direction.NORTH;
import static org.crownhead.draughts.rules.Direction.NORTH_EAST;
import static org.crownhead.draughts.rules.Direction.NORTH_WEST;
import static org.crownhead.draughts.rules.Direction.SOUTH;
import static org.crownhead.draughts.rules.Direction.SOUTH_EAST;
import static org.crownhead.draughts.rules.Direction.SOUTH_WEST;
import static org.crownhead.draughts.rules.Direction.WEST;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A named group of directions in a rule file, from the point of view of the piece's owner. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
enum DirectionGroup {
    ORTHOGONAL("along ranks and files", NORTH, EAST, SOUTH, WEST),
    FORWARD("straight forward", NORTH),
    SIDEWAYS("sideways", EAST, WEST),
    BACKWARD("straight backward", SOUTH),
    DIAGONAL("diagonally, forward or backward", NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST),
    DIAGONAL_FORWARD("diagonally forward", NORTH_EAST, NORTH_WEST),
    DIAGONAL_BACKWARD("diagonally backward", SOUTH_EAST, SOUTH_WEST);

    final String words;
    final Set<Direction> directions;

    DirectionGroup(String words, Direction... directions) {
        this.words = words;
        this.directions = Set.of(directions);
    }

    /** Returns the fewest groups that make up some directions. */
    static List<DirectionGroup> covering(Set<Direction> directions) {
        List<DirectionGroup> groups = new ArrayList<>();
        for (DirectionGroup group : values()) {
            if (directions.containsAll(group.directions)
                    && !directionsOf(groups).containsAll(group.directions)) {
                groups.add(group);
            }
        }
        return groups;
    }

    static Set<Direction> directionsOf(Collection<DirectionGroup> groups) {
        Set<Direction> directions = EnumSet.noneOf(Direction.class);
        for (DirectionGroup group : groups) {
            directions.addAll(group.directions);
        }
        return directions;
    }
}
