package org.crownhead.records.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.crownhead.records.Ply;
import org.crownhead.records.Variation;

/** Writes a game as one line of JSON, leaving out the fields that would be empty. */
final class JsonWriter {
    static final int VERSION = 1;

    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator json;

    private JsonWriter(JsonGenerator json) {
        this.json = json;
    }

    static String write(Sheet sheet) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            new JsonWriter(json).game(sheet);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.append('\n').toString();
    }

    private void game(Sheet sheet) throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        if (sheet.variantId() != null) {
            json.writeStringField("variant", sheet.variantId());
        }
        json.writeObjectFieldStart("tags");
        for (Map.Entry<String, String> tag : sheet.tags().entrySet()) {
            json.writeStringField(tag.getKey(), tag.getValue());
        }
        json.writeEndObject();
        values("comments", sheet.comments());
        moves(sheet.plies());
        json.writeEndObject();
    }

    private void moves(List<Ply> plies) throws IOException {
        json.writeArrayFieldStart("moves");
        for (Ply ply : plies) {
            json.writeStartObject();
            json.writeStringField("move", ply.move());
            values("glyphs", ply.glyphs());
            Duration clock = ply.clock();
            if (clock != null) {
                json.writeFieldName("clock");
                json.writeNumber(BigDecimal.valueOf(clock.toMillis(), 3)
                        .stripTrailingZeros()
                        .toPlainString());
            }
            values("comments", ply.comments());
            variations(ply.variations());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void variations(List<Variation> variations) throws IOException {
        if (variations.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("variations");
        for (Variation variation : variations) {
            json.writeStartObject();
            values("before", variation.before());
            moves(variation.plies());
            values("after", variation.after());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void values(String field, List<?> values) throws IOException {
        if (values.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart(field);
        for (Object value : values) {
            json.writeObject(value);
        }
        json.writeEndArray();
    }
}
