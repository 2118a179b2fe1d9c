package org.crownhead.draughts;

import java.lang.invoke.MethodHandles;
import org.crownhead.spi.MoveList;

/**
 * Finds the moves of one side under one set of rules.
 *
 * <p>Each mover is the only instance of its own copy of the class {@link MoverTemplate}, whose static fields hold those
 * rules. The JIT therefore compiles, for every game, a generator as plain as one written for it alone, and one game's
 * branch profile never disturbs another's.
 */
abstract class Mover {
    static Mover of(Movement movement) {
        byte[] template = Resources.bytes(MoverTemplate.class.getSimpleName() + ".class");
        try {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(template, movement, true)
                    .lookupClass()
                    .asSubclass(Mover.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot copy the move generator", e);
        }
    }

    /** Returns the rules of the copy that a lookup was made in. */
    static Movement movementOf(MethodHandles.Lookup copy) {
        try {
            return MethodHandles.classData(copy, "_", Movement.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("a copy of the move generator cannot read its rules", e);
        }
    }

    abstract Movement movement();

    abstract void generate(DraughtsBoard board, MoveList moves);

    abstract int count(DraughtsBoard board);

    abstract boolean mustCapture(DraughtsBoard board);

    /** Adds the steps that crown a man, in a position with no capture. */
    abstract void generateCrownings(DraughtsBoard board, MoveList moves);
}
