package org.crownhead.engine.train;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.crownhead.engine.eval.Features;
import org.crownhead.game.Variant;
import org.crownhead.provenance.Fingerprint;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * An append-only file of training samples, from which a later run resumes. The fingerprint of the rules is a record
 * among the samples, so that a file of version 1, which has none, gains it without being copied.
 */
final class TrainingCheckpoint implements AutoCloseable {
    private static final int VERSION = 2;
    private static final int VERSION_WITHOUT_RULES = 1;
    /** In place of a sample's number of features, begins a fingerprint: its length in two bytes, and its text. */
    private static final int RULES_MARK = Character.MAX_VALUE;

    private static final int RULES_HEADER_BYTES = 4;
    private final Path file;
    private final FileChannel channel;

    private TrainingCheckpoint(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /**
     * Opens or creates the file, and passes on its samples. A last record that a crash truncated is dropped.
     *
     * @throws BadInputException if it is no checkpoint of this variant under its present rules
     */
    static TrainingCheckpoint open(Path file, Features features, Consumer<TrainingSample> samples) {
        try {
            TrainingCheckpoint checkpoint = new TrainingCheckpoint(file, FileChannel.open(file, CREATE, READ, WRITE));
            try {
                checkpoint.resume(features, samples);
            } catch (IOException | RuntimeException e) {
                checkpoint.close();
                throw e;
            }
            return checkpoint;
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    void append(List<TrainingSample> samples) {
        try {
            Channels.newOutputStream(channel).write(SampleCodec.write(samples));
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    private void resume(Features features, Consumer<TrainingSample> samples) throws IOException {
        if (channel.tryLock() == null) {
            throw new BadInputException(file + ": another training run is using it");
        }
        Optional<Fingerprint> stored = channel.size() == 0 ? Optional.empty() : read(features, samples);
        Fingerprint rules = Fingerprint.of(features.variant());
        if (!stored.equals(Optional.of(rules))) {
            channel.write(ByteBuffer.wrap(header(VERSION, features)), 0);
            DataOutputStream out = new DataOutputStream(Channels.newOutputStream(channel.position(channel.size())));
            out.writeChar(RULES_MARK);
            out.writeUTF(rules.toString());
        }
    }

    /** Reads to the end of the last whole record, and returns the last fingerprint. */
    private Optional<Fingerprint> read(Features features, Consumer<TrainingSample> samples) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 1 << 16));
        long left = channel.size() - readHeader(in, features);
        Optional<Fingerprint> rules = Optional.empty();
        while (left >= SampleCodec.HEADER_BYTES) {
            int count = in.readChar();
            int size = count == RULES_MARK ? RULES_HEADER_BYTES + in.readChar() : SampleCodec.HEADER_BYTES + 2 * count;
            if (left < size) {
                break;
            }
            if (count == RULES_MARK) {
                rules = Optional.of(readRules(in, size - RULES_HEADER_BYTES, features.variant()));
            } else {
                samples.accept(readSample(in, count, features));
            }
            left -= size;
        }
        channel.truncate(channel.size() - left).position(channel.size());
        return rules;
    }

    /** Checks the header, and returns its length. */
    private int readHeader(DataInputStream in, Features features) throws IOException {
        byte[] expected = header(VERSION, features);
        byte[] found = in.readNBytes(expected.length);
        if (Arrays.equals(found, expected) || Arrays.equals(found, header(VERSION_WITHOUT_RULES, features))) {
            return found.length;
        }
        String id = features.variant().info().id();
        // With another board or other pieces, only the number of features differs.
        throw new String(found, US_ASCII).matches("(?s)Crownhead samples [12] " + id + " .*")
                ? rulesChanged(features.variant())
                : new BadInputException(file + ": not a checkpoint of " + id + " in format " + VERSION_WITHOUT_RULES
                        + " or " + VERSION + "; move it away to start anew");
    }

    private static byte[] header(int version, Features features) {
        return ("Crownhead samples " + version + " " + features.variant().info().id() + " " + features.count() + "\n")
                .getBytes(US_ASCII);
    }

    private Fingerprint readRules(DataInputStream in, int length, Variant<?> variant) throws IOException {
        Fingerprint rules = Fingerprint.parse(new String(in.readNBytes(length), US_ASCII), file);
        if (!rules.matches(Fingerprint.of(variant))) {
            throw rulesChanged(variant);
        }
        return rules;
    }

    private BadInputException rulesChanged(Variant<?> variant) {
        return new BadInputException(file + ": the rules changed since these positions of "
                + variant.info().id()
                + " were played; put the old rules back, or train with a new --out, and --from any weights to keep");
    }

    private TrainingSample readSample(DataInputStream in, int count, Features features) throws IOException {
        byte[] rest = in.readNBytes(SampleCodec.HEADER_BYTES + Character.BYTES * (count - 1));
        return SampleCodec.readRest(count, ByteBuffer.wrap(rest), features)
                .orElseThrow(
                        () -> new BadInputException(file + ": the checkpoint is damaged; move it away to start anew"));
    }
}
