package org.crownhead.engine.train;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.engine.eval.Features;
import org.crownhead.spi.Side;

/** The bytes of samples, in a checkpoint and on the network. */
public final class SampleCodec {
    /** A sample begins with its number of features, its mover and its points. */
    static final int HEADER_BYTES = 5;

    private SampleCodec() {}

    public static byte[] write(List<TrainingSample> samples) {
        ByteBuffer out = ByteBuffer.allocate(samples.stream()
                .mapToInt(sample -> HEADER_BYTES + Character.BYTES * sample.features.length)
                .sum());
        for (TrainingSample sample : samples) {
            out.putChar((char) sample.features.length);
            out.put((byte) (sample.mover == Side.WHITE ? 1 : 0));
            out.putChar((char) Math.round(sample.points * Character.MAX_VALUE));
            for (char feature : sample.features) {
                out.putChar(feature);
            }
        }
        return out.array();
    }

    /** Reads what {@link #write} wrote, unless it is cut short or has features that the variant cannot have. */
    public static Optional<List<TrainingSample>> read(byte[] bytes, Features features) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<TrainingSample> samples = new ArrayList<>();
        try {
            while (in.hasRemaining()) {
                Optional<TrainingSample> sample = readRest(in.getChar(), in, features);
                if (sample.isEmpty()) {
                    return Optional.empty();
                }
                samples.add(sample.get());
            }
        } catch (BufferUnderflowException e) {
            return Optional.empty();
        }
        return Optional.of(samples);
    }

    /** Reads what follows a sample's number of features, unless the variant cannot have them. */
    static Optional<TrainingSample> readRest(int count, ByteBuffer in, Features features) {
        Side mover = in.get() != 0 ? Side.WHITE : Side.BLACK;
        float points = in.getChar() / (float) Character.MAX_VALUE;
        char[] active = new char[count];
        boolean fits = count <= features.maxActive();
        int limit = features.count();
        for (int i = 0; i < count; i++) {
            active[i] = in.getChar();
            fits &= active[i] < limit;
        }
        return fits ? Optional.of(new TrainingSample(active, mover, points)) : Optional.empty();
    }
}
