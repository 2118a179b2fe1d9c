package org.crownhead.draughts;

import static org.crownhead.draughts.Direction.EAST;
import static org.crownhead.draughts.Direction.NORTH;
import static org.crownhead.draughts.Direction.NORTH_EAST;
import static org.crownhead.draughts.Direction.NORTH_WEST;
import static org.crownhead.draughts.Direction.SOUTH;
import static org.crownhead.draughts.Direction.SOUTH_EAST;
import static org.crownhead.draughts.Direction.SOUTH_WEST;
import static org.crownhead.draughts.Direction.WEST;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;

/** A rule file's word for some directions, seen by the owner of the piece. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
enum Heading {
    ORTHOGONAL("along ranks and files", NORTH, EAST, SOUTH, WEST),
    FORWARD("straight forward", NORTH),
    SIDEWAYS("sideways", EAST, WEST),
    BACKWARD("straight backward", SOUTH),
    DIAGONAL("diagonally, forward or backward", NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST),
    DIAGONAL_FORWARD("diagonally forward", NORTH_EAST, NORTH_WEST),
    DIAGONAL_BACKWARD("diagonally backward", SOUTH_EAST, SOUTH_WEST);

    final String words;
    final Set<Direction> directions;

    Heading(String words, Direction... directions) {
        this.words = words;
        this.directions = Set.of(directions);
    }

    static Set<Direction> directionsOf(Collection<Heading> headings) {
        Set<Direction> directions = EnumSet.noneOf(Direction.class);
        for (Heading heading : headings) {
            directions.addAll(heading.directions);
        }
        return directions;
    }
}
