package org.crownhead.kernel;

import java.util.Arrays;

/** Trains in plain Java, at any width. */
final class ScalarTraining implements TrainingKernel {
    private final int width;

    ScalarTraining(int width) {
        this.width = width;
    }

    @Override
    public void gather(float[] table, int[] rows, int first, int end, float[] to, int row) {
        Arrays.fill(to, row * width, (row + 1) * width, 0);
        for (int i = first; i < end; i++) {
            add(table, rows[i] * width, to, row * width);
        }
    }

    @Override
    public void scatter(float[] table, int[] rows, int first, int end, float[] from, int row) {
        for (int i = first; i < end; i++) {
            add(from, row * width, table, rows[i] * width);
        }
    }

    @Override
    public void sumSquares(float[] units, int first, int end, float[] sums) {
        Arrays.fill(sums, 0);
        for (int row = first; row < end; row++) {
            for (int column = 0; column < width; column++) {
                float unit = Math.max(0, units[row * width + column]);
                units[row * width + column] = unit;
                sums[column] += unit * unit;
            }
        }
    }

    @Override
    public void multiply(float[] units, int first, int end, float[] factors) {
        for (int row = first; row < end; row++) {
            for (int column = 0; column < width; column++) {
                units[row * width + column] *= factors[column];
            }
        }
    }

    private void add(float[] from, int fromIndex, float[] to, int toIndex) {
        for (int column = 0; column < width; column++) {
            to[toIndex + column] += from[fromIndex + column];
        }
    }
}
