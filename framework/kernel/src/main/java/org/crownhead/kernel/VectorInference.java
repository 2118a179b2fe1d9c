package org.crownhead.kernel;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHR;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.crownhead.jit.ClassCopies;

/**
 * Evaluates with the Vector API. The class is copied for each width, since the JIT needs a species to be constant.
 *
 * <p>Where JDK 17 does not know a vector's class, it guesses from profiles that all widths share, and once two species
 * have run it allocates every vector. So each method is called on a vector that has just been cast or computed, never on
 * one that a loop carries, and scalar operands are constant vectors. No vector is passed to a method of this class, which
 * might not be inlined.
 */
final class VectorInference implements InferenceKernel {
    private static final int WORDS =
            ClassCopies.dataOf(MethodHandles.lookup(), Integer.class) / PairWeights.UNITS_PER_WORD;
    /** The widest vectors of this processor that divide a row. */
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED.withShape(VectorShape.forBitSize(
            Math.min(LongVector.SPECIES_PREFERRED.vectorBitSize(), Integer.lowestOneBit(WORDS) * Long.SIZE)));

    private static final VectorSpecies<Integer> INTS = LONGS.withLanes(int.class);
    private static final Class<? extends LongVector> LONG_CLASS =
            LongVector.zero(LONGS).getClass();
    private static final Class<? extends IntVector> INT_CLASS =
            IntVector.zero(INTS).getClass();
    private static final ShortVector ZEROS = ShortVector.zero(LONGS.withLanes(short.class));
    private static final Class<? extends ShortVector> SHORT_CLASS = ZEROS.getClass();
    private static final IntVector LOW_HALVES = IntVector.broadcast(INTS, 0xFFFF);
    private static final int STEP = LONGS.length();

    @Override
    public void update(PairWeights weights, int[] anchors, int count, int removed, int added, long[] from, long[] to) {
        long[] table = weights.words;
        for (int slot = 0; slot < count; slot++) {
            int plus = weights.row(anchors[slot], added);
            int minus = weights.row(anchors[slot], removed);
            for (int word = 0; word < WORDS; word += STEP) {
                LONG_CLASS
                        .cast(LongVector.fromArray(LONGS, from, slot * WORDS + word))
                        .add(LONG_CLASS.cast(LongVector.fromArray(LONGS, table, plus + word)))
                        .sub(LONG_CLASS.cast(LongVector.fromArray(LONGS, table, minus + word)))
                        .intoArray(to, slot * WORDS + word);
            }
        }
    }

    @Override
    public void refresh(PairWeights weights, int anchor, int[] features, int count, long[] units, int slot) {
        long[] table = weights.words;
        for (int word = 0; word < WORDS; word += STEP) {
            LongVector sum = LONG_CLASS.cast(LongVector.zero(LONGS));
            for (int i = 0; i < count; i++) {
                int row = weights.row(anchor, features[i]);
                sum = LONG_CLASS
                        .cast(LongVector.fromArray(LONGS, table, row + word))
                        .add(sum);
            }
            LONG_CLASS.cast(sum).intoArray(units, slot * WORDS + word);
        }
    }

    /** The Vector API has no widening multiplication, so the two units of each {@code int} are taken apart. */
    @Override
    public int activate(long[] units, int first, int end, int[] output) {
        int total = 0;
        for (int word = 0; word < WORDS; word += STEP) {
            IntVector evens = INT_CLASS.cast(IntVector.zero(INTS));
            IntVector odds = evens;
            for (int slot = first; slot < end; slot++) {
                LongVector words = LONG_CLASS.cast(LongVector.fromArray(LONGS, units, slot * WORDS + word));
                ShortVector clipped =
                        SHORT_CLASS.cast(words.reinterpretAsShorts()).max(ZEROS);
                IntVector pairs = INT_CLASS.cast(clipped.reinterpretAsInts());
                IntVector even = pairs.and(LOW_HALVES);
                IntVector odd = pairs.lanewise(LSHR, Short.SIZE);
                evens = even.mul(even).lanewise(LSHR, ONE_BITS).add(evens);
                odds = odd.mul(odd).lanewise(LSHR, ONE_BITS).add(odds);
            }
            IntVector evenWeights = INT_CLASS.cast(IntVector.fromArray(INTS, output, 2 * word));
            IntVector oddWeights = INT_CLASS.cast(IntVector.fromArray(INTS, output, 2 * WORDS + 2 * word));
            total += evenWeights.mul(evens).add(oddWeights.mul(odds)).reduceLanes(ADD);
        }
        return total;
    }
}
