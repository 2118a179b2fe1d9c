package org.crownhead.spi;

import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** A move was refused. The message quotes it and says why. */
public abstract sealed class MoveException extends BadInputException
        permits MalformedMoveException, IllegalMoveException, AmbiguousMoveException {
    MoveException(String move, String complaint) {
        super((move.isBlank() ? "an empty text" : Printable.excerpt(move)) + " " + complaint);
    }
}
