package org.crownhead.rulefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.crownhead.catalog.EditableFormat;
import org.crownhead.catalog.RuleFileContext;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A family's files as an editor sees them.
 *
 * @param schemaFile the resource that holds their JSON Schema
 */
public record EditableRuleFiles(
        RuleFileFamily family,
        @Nullable URL schemaFile,
        TextReader reader,
        Function<Variant<?>, Optional<Map<String, Object>>> writer)
        implements EditableFormat {
    /** Makes a variant of a user's file. */
    @FunctionalInterface
    public interface TextReader {
        Variant<?> read(String name, String text, RuleFileContext context);
    }

    @Override
    public String schema() {
        try (InputStream in = Objects.requireNonNull(schemaFile, "the schema").openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean accepts(String name, String text, RuleFileContext context) {
        return family.includes(name, withinLimit(name, text), context.installed());
    }

    @Override
    public Variant<?> read(String name, String text, RuleFileContext context) {
        return reader.read(name, withinLimit(name, text), context);
    }

    @Override
    public Optional<Map<String, Object>> rulesOf(Variant<?> variant) {
        return writer.apply(variant);
    }

    /** What an editor accepts must load again once it is a file. */
    private static String withinLimit(String name, String text) {
        if (text.getBytes(UTF_8).length > RuleFileFamily.MAX_BYTES) {
            throw new BadInputException(name + ": longer than the limit of " + RuleFileFamily.MAX_BYTES + " bytes");
        }
        return text;
    }
}
