package org.crownhead.cli.arena;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.crownhead.text.BadInputException;
import org.crownhead.text.JsonFault;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.crownhead.text.TextFiles;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * A command's options in a JSON object, each under its name without the dashes. They are parsed as if typed, so the
 * file can say all that the command line can, and no rule is stated twice.
 */
final class ConfigFile {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 1 << 20;
    private static final Set<String> TYPED_ONLY = Set.of("--config", "--resume", "--help");

    private final Path file;
    private final CommandSpec command;
    private final Map<String, OptionSpec> options = new TreeMap<>();

    ConfigFile(Path file, CommandSpec command) {
        this.file = file;
        this.command = command;
        for (OptionSpec option : command.options()) {
            if (!TYPED_ONLY.contains(option.longestName())) {
                options.put(option.longestName().substring("--".length()), option);
            }
        }
        options.put("players", command.findOption("--player"));
    }

    /** Parses the command line again, with those of the file's options added that were not typed. */
    void apply(ObjectMapper mapper) {
        ParseResult typed = command.commandLine().getParseResult();
        List<String> arguments =
                new ArrayList<>(command.root().commandLine().getParseResult().originalArgs());
        for (Map.Entry<String, JsonNode> entry : read(mapper).properties()) {
            OptionSpec option = options.get(entry.getKey());
            if (entry.getKey().equals("version")) {
                requireVersion(entry.getValue());
            } else if (option == null) {
                throw refuse("unknown key \"" + Printable.excerpt(entry.getKey()) + "\""
                        + Suggestion.adviceOn(entry.getKey(), options.keySet(), "the keys"));
            } else if (!typed.hasMatchedOption(option)) {
                texts(entry.getValue()).forEach(text -> arguments.add(option.longestName() + "=" + text));
            }
        }
        try {
            command.root().commandLine().parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw new BadInputException(file + ": " + Printable.line(String.valueOf(e.getMessage())), e);
        }
    }

    private JsonNode read(ObjectMapper mapper) {
        try {
            JsonNode json = mapper.reader()
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(TextFiles.read(file, MOST_BYTES));
            if (!json.isObject()) {
                throw refuse("must hold one JSON object, such as {\"variants\": [\"chess\"], \"players\": [...]}");
            }
            return json;
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw new BadInputException(
                    file + (place == null ? "" : ", line " + place.getLineNr()) + ": "
                            + JsonFault.inWords(e.getOriginalMessage()),
                    e);
        }
    }

    /** A list repeats its option, an object stands for {@code key=value,...}, and null leaves the option out. */
    private static List<String> texts(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().flatMap(item -> texts(item).stream()).toList();
        }
        if (value.isObject()) {
            return List.of(value.propertyStream()
                    .map(field -> field.getKey() + "=" + field.getValue().asText())
                    .collect(Collectors.joining(",")));
        }
        return value.isNull() ? List.of() : List.of(value.asText());
    }

    private void requireVersion(JsonNode version) {
        if (!version.isNumber() || version.doubleValue() != VERSION) {
            throw refuse("has version " + Printable.excerpt(version.toString()) + ", but this Crownhead reads version "
                    + VERSION);
        }
    }

    private BadInputException refuse(String problem) {
        return new BadInputException(file + ": " + problem);
    }
}
