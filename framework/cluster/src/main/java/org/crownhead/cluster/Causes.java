package org.crownhead.cluster;

import java.lang.reflect.InaccessibleObjectException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.crownhead.text.Printable;

/** Looks through the layers in which Ignite wraps a failure. */
final class Causes {
    private static final int DEEPEST = 50;

    private Causes() {}

    static Optional<Throwable> find(Throwable failure, Class<? extends Throwable> kind) {
        return chain(failure).stream().filter(kind::isInstance).findFirst();
    }

    /** Returns the innermost cause, in one line. */
    static String describe(Throwable failure) {
        List<Throwable> chain = chain(failure);
        Throwable root = chain.get(chain.size() - 1);
        return root instanceof InaccessibleObjectException || root instanceof IllegalAccessException
                ? "Ignite needs Java's --add-opens options, which the crownhead launcher gives: " + root.getMessage()
                : Printable.line(Objects.requireNonNullElse(root.getMessage(), root.toString()));
    }

    private static List<Throwable> chain(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST)
                .toList();
    }
}
