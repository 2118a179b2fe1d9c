package org.crownhead.kernel;

import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.crownhead.jit.ClassCopies;

/** Trains with the Vector API. The class is copied for each width, and casts its vectors, as {@link VectorInference} does. */
final class VectorTraining implements TrainingKernel {
    private static final int WIDTH = ClassCopies.dataOf(MethodHandles.lookup(), Integer.class);
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.withShape(VectorShape.forBitSize(
            Math.min(FloatVector.SPECIES_PREFERRED.vectorBitSize(), Integer.lowestOneBit(WIDTH) * Float.SIZE)));
    private static final FloatVector ZERO = FloatVector.zero(FLOATS);
    private static final Class<? extends FloatVector> CLASS = ZERO.getClass();
    private static final int STEP = FLOATS.length();

    @Override
    public void gather(float[] table, int[] rows, int first, int end, float[] to, int row) {
        for (int column = 0; column < WIDTH; column += STEP) {
            FloatVector sum = CLASS.cast(FloatVector.zero(FLOATS));
            for (int i = first; i < end; i++) {
                sum = CLASS.cast(FloatVector.fromArray(FLOATS, table, rows[i] * WIDTH + column))
                        .add(sum);
            }
            CLASS.cast(sum).intoArray(to, row * WIDTH + column);
        }
    }

    @Override
    public void scatter(float[] table, int[] rows, int first, int end, float[] from, int row) {
        for (int column = 0; column < WIDTH; column += STEP) {
            FloatVector term = CLASS.cast(FloatVector.fromArray(FLOATS, from, row * WIDTH + column));
            for (int i = first; i < end; i++) {
                int at = rows[i] * WIDTH + column;
                CLASS.cast(FloatVector.fromArray(FLOATS, table, at)).add(term).intoArray(table, at);
            }
        }
    }

    @Override
    public void sumSquares(float[] units, int first, int end, float[] sums) {
        for (int column = 0; column < WIDTH; column += STEP) {
            FloatVector sum = CLASS.cast(FloatVector.zero(FLOATS));
            for (int row = first; row < end; row++) {
                FloatVector unit = CLASS.cast(FloatVector.fromArray(FLOATS, units, row * WIDTH + column))
                        .max(ZERO);
                unit.intoArray(units, row * WIDTH + column);
                sum = unit.mul(unit).add(sum);
            }
            CLASS.cast(sum).intoArray(sums, column);
        }
    }

    @Override
    public void multiply(float[] units, int first, int end, float[] factors) {
        for (int column = 0; column < WIDTH; column += STEP) {
            FloatVector factor = CLASS.cast(FloatVector.fromArray(FLOATS, factors, column));
            for (int row = first; row < end; row++) {
                CLASS.cast(FloatVector.fromArray(FLOATS, units, row * WIDTH + column))
                        .mul(factor)
                        .intoArray(units, row * WIDTH + column);
            }
        }
    }
}
