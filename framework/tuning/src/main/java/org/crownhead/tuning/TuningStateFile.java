package org.crownhead.tuning;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.crownhead.arena.json.JsonConfig;
import org.crownhead.arena.runner.Conditions;
import org.crownhead.engine.search.SearchParameter;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;

/** Keeps the state of an unfinished tuning beside the weights that it will write, as JSON. */
public final class TuningStateFile {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    private record Contents(int version, Map<String, String> terms, TuningState state) {}

    private final Path file;
    private final List<String> ids;

    /** What must be the same for a tuning to go on. Its length may change. */
    private final Map<String, String> terms = new LinkedHashMap<>();

    public TuningStateFile(Path weights, TuningPlan plan) {
        this.file = weights.resolveSibling(weights.getFileName() + ".tuning");
        this.ids = plan.parameters().stream().map(SearchParameter::id).toList();
        Conditions conditions = plan.conditions();
        terms.put("variant", plan.variant().info().id());
        terms.put("player", plan.player().toString());
        terms.put("parameters", String.join(",", ids));
        terms.put("depth", Integer.toString(conditions.depth()));
        terms.put("nodes", Long.toString(conditions.nodes()));
        terms.put("movetime", Long.toString(conditions.moveMillis()));
        terms.put("clock", conditions.timeControl());
    }

    public Path path() {
        return file;
    }

    /**
     * Returns the stored state, if there is one.
     *
     * @throws BadInputException if it is damaged, of a later format, or of another tuning
     */
    public Optional<TuningState> read() {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        Contents contents = parse(JsonConfig.read(file));
        String changes = terms.keySet().stream()
                .filter(key -> !Objects.equals(terms.get(key), contents.terms().get(key)))
                .map(key -> key + " "
                        + Printable.excerpt(String.valueOf(contents.terms().get(key))))
                .collect(Collectors.joining(" and "));
        if (!changes.isEmpty()) {
            throw refusal("an unfinished tuning had " + changes + "; give the same again");
        }
        TuningState state = contents.state();
        if (state.pairs() < 0 || state.millis() < 0 || !isComplete(state.start()) || !isComplete(state.values())) {
            throw damaged();
        }
        return Optional.of(state);
    }

    /** Creates or replaces the file, atomically. */
    public void write(TuningState state) {
        TextFiles.replace(
                file, JSON.valueToTree(new Contents(VERSION, terms, state)).toPrettyString() + "\n");
    }

    public void delete() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    private Contents parse(JsonNode json) {
        if (json.path("version").asInt() > VERSION) {
            throw refusal("it was written by a later release; use that");
        }
        try {
            return Optional.ofNullable(JSON.treeToValue(json, Contents.class)).orElseThrow(this::damaged);
        } catch (JsonProcessingException e) {
            throw damaged();
        }
    }

    private boolean isComplete(Map<String, ? extends Number> numbers) {
        return numbers.keySet().equals(Set.copyOf(ids)) && !numbers.containsValue(null);
    }

    private BadInputException damaged() {
        return refusal("not the state of a tuning; restore it");
    }

    private BadInputException refusal(String problem) {
        return new BadInputException(file + ": " + problem + ", or delete the file to begin anew");
    }
}
