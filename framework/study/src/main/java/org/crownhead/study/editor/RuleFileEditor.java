package org.crownhead.study.editor;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.crownhead.catalog.EditableFormat;
import org.crownhead.catalog.RuleFileContext;
import org.crownhead.catalog.RuleFileLoader;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.crownhead.text.JsonFault;

/** Starts and reads JSON rule files that are held as text, in any family that has an {@link EditableFormat}. */
public final class RuleFileEditor {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The keys by which a game is known to files and engines, none of which two games may share. */
    private static final List<String> IDENTITY_KEYS =
            List.of("aliases", "gameType", "otherGameTypes", "tagName", "otherTagNames", "uciName", "featured");

    private final Variants installed;
    private final Map<String, EditableFormat> formats = new LinkedHashMap<>();

    /** A rule file's variant, and the value of each of its rules, stated or inherited, as a file would give it. */
    public record Draft(Variant<?> variant, Map<String, Object> rules) {}

    /** Takes the variants that a file may extend. */
    public RuleFileEditor(Variants installed) {
        this.installed = installed;
        for (RuleFileLoader loader : ServiceLoader.load(RuleFileLoader.class)) {
            loader.editableFormat().ifPresent(format -> formats.put(loader.family(), format));
        }
    }

    /** Returns each family's JSON Schema. */
    public Map<String, JsonNode> schemas() {
        Map<String, JsonNode> schemas = new LinkedHashMap<>();
        formats.forEach((family, format) -> schemas.put(family, parse(format.schema())));
        return schemas;
    }

    /** Returns the variants that a rule file can extend. */
    public List<Variant<?>> parents() {
        return installed.all().stream()
                .filter(variant -> rulesOf(variant).isPresent())
                .toList();
    }

    /**
     * Reads a rule file.
     *
     * @param name what errors call it
     * @throws BadInputException naming the line, the key and what is allowed
     */
    public Draft read(String name, String text) {
        RuleFileContext context = installed.ruleFileContext();
        // A file that no format accepts goes to any, which says what is wrong with it.
        EditableFormat format = formats.values().stream()
                .filter(each -> each.accepts(name, text, context))
                .findFirst()
                .orElseGet(() -> formats.values().iterator().next());
        Variant<?> variant = format.read(name, text, context);
        return new Draft(variant, format.rulesOf(variant).orElseThrow());
    }

    /** Returns a valid file's rules under another id and heading, as a game that no game file is guessed to be of. */
    public static String copyAs(String text, String id, String group) {
        ObjectNode file = (ObjectNode) parse(text);
        file.set("name", file.has("name") ? file.get("name") : file.get("id"));
        return file.remove(IDENTITY_KEYS)
                .put("id", id)
                .put("group", group)
                .put("rank", false)
                .toString();
    }

    /** Returns whether games that were filed under one version of a rule file can be read under another. */
    public static boolean playAlike(Draft one, Draft other) {
        return one.rules().equals(other.rules())
                && one.variant()
                        .filing()
                        .gameType()
                        .equals(other.variant().filing().gameType());
    }

    private Optional<Map<String, Object>> rulesOf(Variant<?> variant) {
        return formats.values().stream()
                .flatMap(format -> format.rulesOf(variant).stream())
                .findFirst();
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new BadInputException("not JSON: " + JsonFault.inWords(e.getOriginalMessage()), e);
        }
    }
}
