package org.crownhead.kernel;

/**
 * The loops of training, over rows of one width. A row is named by its number, not by its first index. Each column is
 * summed in the order of the rows, so that every implementation rounds alike.
 */
public interface TrainingKernel {
    /** Sets one row of {@code to} to the sum of the table's rows that {@code rows} lists in a range. */
    void gather(float[] table, int[] rows, int first, int end, float[] to, int row);

    /** Adds one row of {@code from} to each of the table's rows that {@code rows} lists in a range. */
    void scatter(float[] table, int[] rows, int first, int end, float[] from, int row);

    /** Applies the ReLU to a range of rows, and sets {@code sums} to the sum of their squares. */
    void sumSquares(float[] units, int first, int end, float[] sums);

    /** Multiplies each of a range of rows by {@code factors}, column by column. */
    void multiply(float[] units, int first, int end, float[] factors);
}
