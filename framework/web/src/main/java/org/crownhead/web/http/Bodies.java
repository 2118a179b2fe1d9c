package org.crownhead.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.jspecify.annotations.Nullable;

/** Reads request bodies within their quotas, and writes response bodies. */
public final class Bodies {
    private static final long MAX_DISCARDED_BYTES = 1L << 30;
    private static final ObjectMapper MAPPER = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .setDefaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL));

    private Bodies() {}

    public static byte[] bytes(Context context, Quota limit) throws IOException {
        InputStream in = context.bodyInputStream();
        byte[] bytes = in.readNBytes(limit.max);
        // The excess is drained, because a browser whose upload is cut off never shows the error response.
        limit.check(bytes.length + in.skip(MAX_DISCARDED_BYTES));
        return bytes;
    }

    /** Reads a JSON object as a record. An empty body has no fields; a field that the record lacks is refused. */
    public static <T extends Record> T read(Context context, Class<T> type) throws IOException {
        String text = new String(bytes(context, Quota.REQUEST), UTF_8);
        try {
            return required(MAPPER.readValue(text.isBlank() ? "{}" : text, type), "a JSON object");
        } catch (JsonProcessingException e) {
            throw new BadInputException(describe(e), e);
        }
    }

    public static <T> T required(@Nullable T value, String what) {
        if (value == null) {
            throw new BadInputException("the request needs " + what);
        }
        return value;
    }

    /** Returns an optional field's value, checked against its minimum. */
    public static int number(@Nullable Integer value, String field, int min, int defaultValue) {
        if (value != null && value < min) {
            throw new BadInputException("\"" + field + "\" must be at least " + min + ", not " + value);
        }
        return value == null ? defaultValue : value;
    }

    static String json(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void respond(Context context, Object value) {
        context.contentType(ContentType.APPLICATION_JSON).result((json(value) + "\n").getBytes(UTF_8));
    }

    private static String describe(JsonProcessingException e) {
        if (e instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            return "unknown field \"" + Printable.excerpt(unknown.getPropertyName()) + "\""
                    + Suggestion.adviceOn(unknown.getPropertyName(), known, "the fields");
        }
        if (e instanceof JsonMappingException mismatch && !mismatch.getPath().isEmpty()) {
            return mismatch.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(".", "the field \"", "\" has a value of the wrong kind"));
        }
        return "the request is not one whole JSON object";
    }
}
