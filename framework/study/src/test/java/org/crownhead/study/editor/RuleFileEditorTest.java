package org.crownhead.study.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.crownhead.game.Variant;
import org.crownhead.study.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleFileEditorTest {
    private static final RuleFileEditor EDITOR = new RuleFileEditor(Records.VARIANTS);
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void everyBuiltInGameCanBeExtendedAndHasOnlyKeysOfItsSchema() {
        Map<String, JsonNode> schemas = EDITOR.schemas();
        assertThat(EDITOR.parents()).isEqualTo(Records.VARIANTS.all());
        for (Variant<?> parent : EDITOR.parents()) {
            JsonNode keys = schemas.get(parent.info().family()).get("properties");

            JSON.valueToTree(extending(parent.info().id(), Map.of()).rules())
                    .properties()
                    .forEach(rule -> {
                        assertThat(keys.has(rule.getKey())).as(rule.getKey()).isTrue();
                        JsonNode inner = keys.get(rule.getKey()).get("properties");
                        if (inner != null) {
                            assertThat(inner.fieldNames()).toIterable().containsAll(rule.getValue()::fieldNames);
                        }
                    });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "chess, horde, pawns start extinction draws check",
        "chess, capablanca, board pieces start promotion",
        "chess, racingkings, start flag check castling draws",
        "chess, crazyhouse, start drops draws",
        "russian, frisian, board men kings capture draws notation",
        "russian, turkish, board men kings capture draws notation",
        "russian, italian, board men kings capture draws notation"
    })
    void theValuesOfOneGameMakeItOfAnother(String from, String to, String keys) {
        Map<String, Object> rules = extending(to, Map.of()).rules();
        Map<String, Object> changes = changed(rules, extending(from, Map.of()).rules());

        RuleFileEditor.Draft made = extending(from, subset(changes, keys));

        assertThat(made.rules()).isEqualTo(rules);
        assertThat(made.variant().canonicalRules())
                .isEqualTo(Records.VARIANTS.get(to).canonicalRules());
    }

    @Test
    void anErrorNamesItsLineAndKeyAndALongFileIsRefused() {
        assertThatThrownBy(() -> EDITOR.read("mine", "{\"id\": \"v\", \"extends\": \"chess\",\n\"stalemate\": 1}"))
                .hasMessageStartingWith("mine:2: \"stalemate\": must be one of");
        assertThatThrownBy(() -> EDITOR.read("mine", "{\"id\": \"v\", \"extends\": \"../x.jar\"}"))
                .hasMessageContaining("no game called");
        assertThatThrownBy(() -> EDITOR.read("mine", " ".repeat(1 << 16) + "{}"))
                .hasMessage("mine: longer than the limit of 65536 bytes");
    }

    private static Map<String, Object> subset(Map<String, Object> rules, String keys) {
        Map<String, Object> kept = new HashMap<>(rules);
        kept.keySet().retainAll(List.of(keys.split(" ", -1)));
        return kept;
    }

    /** Returns what a person would state in the form: within a group, only the values that differ. */
    private static Map<String, Object> changed(Map<?, ?> rules, Map<?, ?> inherited) {
        Map<String, Object> changes = new HashMap<>();
        rules.forEach((key, value) -> {
            if (!value.equals(inherited.get(key))) {
                changes.put(
                        (String) key,
                        value instanceof Map<?, ?> group && inherited.get(key) instanceof Map<?, ?> other
                                ? changed(group, other)
                                : value);
            }
        });
        return changes;
    }

    private static RuleFileEditor.Draft extending(String parent, Map<String, Object> rules) {
        ObjectNode file = JSON.valueToTree(rules);
        return EDITOR.read("mine", file.put("id", "mine").put("extends", parent).toString());
    }
}
