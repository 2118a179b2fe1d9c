package org.crownhead.engine.eval;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.crownhead.provenance.Fingerprint;
import org.crownhead.text.BadInputException;

/** The bytes of a {@link WeightsFile}, as docs/ai.md describes them. */
final class WeightsFormat {
    private static final byte[] MAGIC = "Crownhead weights\n".getBytes(US_ASCII);
    private static final int VERSION = 3;
    /** The version that has one shape, and no settings of the search. */
    private static final int FIXED_SHAPE_VERSION = 2;

    private static final NetworkShape FIXED_SHAPE = new NetworkShape(16, 1);
    /** The header has a version of its own, apart from the network's: this one added the fingerprint. */
    private static final int HEADER_WITH_RULES = 1;

    private static final int MAX_BYTES = 64 << 20;
    private static final float ONE = 1 << 12;

    private WeightsFormat() {}

    static byte[] write(WeightsFile file) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            writeHeader(file, out);
            for (float[] part : file.weights().parts()) {
                ByteBuffer quantized = ByteBuffer.allocate(Short.BYTES * part.length);
                for (float weight : part) {
                    quantized.putShort((short)
                            Math.round(Math.max(-Weights.LIMIT, Math.min(Weights.LIMIT, weight)) * ONE));
                }
                out.write(quantized.array());
            }
            out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static WeightsFile read(InputStream stream, String source) throws IOException {
        if (!Arrays.equals(stream.readNBytes(MAGIC.length), MAGIC)) {
            throw new BadInputException(source + ": not a weights file; `train` writes them");
        }
        byte[] rest = stream.readNBytes(MAX_BYTES);
        ByteBuffer in = ByteBuffer.allocate(MAGIC.length + rest.length)
                .put(MAGIC)
                .put(rest)
                .position(MAGIC.length);
        try {
            int header = in.getChar();
            int version = in.getChar();
            if (version < FIXED_SHAPE_VERSION || version > VERSION || header > HEADER_WITH_RULES) {
                throw new BadInputException(source + ": weights of format " + version + "." + header
                        + ", but this release reads formats " + FIXED_SHAPE_VERSION + ".0 to " + VERSION + "."
                        + HEADER_WITH_RULES);
            }
            int length = in.limit() - Integer.BYTES;
            if (in.getInt(length) != checksum(in.array(), length)) {
                throw damaged(source);
            }
            return readBody(in.limit(length), header, version, source);
        } catch (BufferUnderflowException e) {
            throw damaged(source);
        }
    }

    private static void writeHeader(WeightsFile file, DataOutputStream out) throws IOException {
        Weights weights = file.weights();
        out.write(MAGIC);
        out.writeChar(HEADER_WITH_RULES);
        out.writeChar(VERSION);
        writeText(file.variant(), out);
        writeText(file.rules().map(Fingerprint::toString).orElse(""), out);
        out.writeLong(file.positions());
        out.writeChar(file.searchSettings().size());
        for (Map.Entry<String, Integer> setting : new TreeMap<>(file.searchSettings()).entrySet()) {
            writeText(setting.getKey(), out);
            out.writeInt(setting.getValue());
        }
        out.writeChar(weights.shape().width());
        out.writeChar(weights.shape().phases());
        out.writeInt(weights.psqt().length);
        out.writeInt(weights.pairCount());
    }

    private static WeightsFile readBody(ByteBuffer in, int header, int version, String source) {
        String id = readText(in);
        Optional<Fingerprint> rules = Optional.of(header < HEADER_WITH_RULES ? "" : readText(in))
                .filter(text -> !text.isEmpty())
                .map(text -> Fingerprint.parse(text, source));
        long positions = in.getLong();
        Map<String, Integer> settings = new TreeMap<>();
        NetworkShape shape = FIXED_SHAPE;
        if (version > FIXED_SHAPE_VERSION) {
            for (int left = in.getChar(); left > 0; left--) {
                settings.put(readText(in), in.getInt());
            }
            shape = new NetworkShape(in.getChar(), in.getChar());
        }
        return new WeightsFile(id, readWeights(in, shape, source), positions, rules, settings);
    }

    private static Weights readWeights(ByteBuffer in, NetworkShape shape, String source) {
        int features = in.getInt();
        int pairCount = in.getInt();
        long count = (2L * shape.width() + 1) * shape.phases() + features + (long) pairCount * shape.width();
        if (!shape.isValid() || features < 0 || pairCount < 0 || in.remaining() != Short.BYTES * count) {
            throw damaged(source);
        }
        Weights weights = new Weights(features, pairCount, shape);
        for (float[] part : weights.parts()) {
            short[] quantized = new short[part.length];
            in.asShortBuffer().get(quantized);
            in.position(in.position() + Short.BYTES * part.length);
            for (int i = 0; i < part.length; i++) {
                part[i] = quantized[i] / ONE;
            }
        }
        return weights;
    }

    private static void writeText(String text, DataOutputStream out) throws IOException {
        out.writeByte(text.length());
        out.writeBytes(text);
    }

    private static String readText(ByteBuffer in) {
        byte[] text = new byte[Byte.toUnsignedInt(in.get())];
        in.get(text);
        return new String(text, US_ASCII);
    }

    private static BadInputException damaged(String source) {
        return new BadInputException(source + ": the weights file is damaged or cut short");
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
