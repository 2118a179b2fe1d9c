package org.crownhead.text;

import org.jspecify.annotations.Nullable;

/** Something that a user supplied cannot be used. The message names the cause and the place, and is shown as it is. */
public class BadInputException extends IllegalArgumentException {
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
