package org.crownhead.conformance;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveList;
import org.jspecify.annotations.Nullable;

/**
 * Watches the fields that all games of a variant share. Threads show a race only when they happen to meet in it, but
 * the usual cause, a field used as scratch space, can be seen on one thread every time.
 */
final class SharedFields {
    /** Scratch space fills from the front, and a longer array is most likely a table. */
    private static final int ELEMENTS_WATCHED = 64;

    private record Watched(
            Field field, Object owner, @Nullable Object first) {}

    private final List<Watched> watched = new ArrayList<>();

    /** Notes the fields of the variant's parts and the static ones of its board. Lazy tables must be built by now. */
    SharedFields(Variant<?> variant, Board board) {
        List.of(variant, variant.moveGenerator(), variant.rules(), variant.notation(), variant.heuristics()).stream()
                .distinct()
                .forEach(part -> watch(part, false));
        watch(board, true);
    }

    /** Names a field whose contents are no longer the same. */
    Optional<String> changed() {
        return watched.stream()
                .filter(one -> !Objects.equals(one.first(), contents(one.field(), one.owner())))
                .map(one -> one.field().getDeclaringClass().getName() + "."
                        + one.field().getName())
                .findFirst();
    }

    private void watch(Object owner, boolean onlyStatic) {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isShared = !onlyStatic || Modifier.isStatic(field.getModifiers());
                if (isShared && !field.isSynthetic() && field.trySetAccessible()) {
                    watched.add(new Watched(field, owner, contents(field, owner)));
                }
            }
        }
    }

    /** Returns a field's value, or a copy of the first things in it if it is one of the usual containers. */
    private static @Nullable Object contents(Field field, Object owner) {
        Object value;
        try {
            value = field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(field + " was made accessible", e);
        }
        if (value instanceof Collection<?> collection) {
            return elements(collection.toArray());
        }
        if (value instanceof MoveList moves) {
            return elements(moves.toArray());
        }
        if (value instanceof CharSequence text) {
            return text.toString();
        }
        return value != null && value.getClass().isArray() ? elements(value) : value;
    }

    private static List<Object> elements(Object array) {
        return IntStream.range(0, Math.min(ELEMENTS_WATCHED, Array.getLength(array)))
                .mapToObj(index -> Array.get(array, index))
                .toList();
    }
}
