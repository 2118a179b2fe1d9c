package org.crownhead.draughts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.fixtures.Outside;
import org.crownhead.spi.VariantInfo;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Gives the reader a wrong value in each place that the schema knows, and holds what it then allows to the schema. */
class SchemaTest {
    private final JsonValue schema = JsonTree.parse("schema", read("docs/rule-file.schema.json"));
    private final String manual = read("docs/rule-files.md");
    private final List<DynamicTest> tests = new ArrayList<>();

    @TestFactory
    Stream<DynamicTest> schemaAndManualAllowWhatTheReaderDoes() {
        visit(schema, "file", value -> value);
        return tests.stream();
    }

    /** {@code place} makes a whole file of a value for this part of the schema. */
    private void visit(JsonValue reference, String path, UnaryOperator<String> place) {
        JsonValue node = reference.get("$ref").isGiven()
                ? schema.get("$defs").get(reference.get("$ref").text().replace("#/$defs/", ""))
                : reference;
        tests.add(DynamicTest.dynamicTest(path, () -> check(node, place)));
        node.get("properties").members().forEach((key, child) -> {
            String required = node.get("required").items().stream()
                    .filter(other -> !other.text().equals(key))
                    .map(other -> other.text().equals("id") ? "'id':'mine'," : "'" + other.text() + "':1,")
                    .collect(Collectors.joining());
            visit(child, path + "." + key, value -> place.apply("{" + required + "'" + key + "':" + value + "}"));
        });
        if (node.get("items").isGiven()) {
            visit(node.get("items"), path + "[]", value -> place.apply("[" + value + "]"));
        }
    }

    private void check(JsonValue node, UnaryOperator<String> place) {
        String allowed = refusal(place.apply("null"));
        if (node.get("enum").isGiven()) {
            List<String> words =
                    node.get("enum").items().stream().map(JsonValue::text).toList();
            assertThat(allowed).contains("one of \"" + String.join("\", \"", words) + "\", not");
            assertThat(words).allSatisfy(word -> assertThat(manual).contains("`" + word + "`"));
        } else if (node.get("const").isGiven()) {
            String later = Integer.toString(node.get("const").number(1, 99) + 1);
            assertThat(refusal(place.apply(later)))
                    .contains("reads version " + node.get("const").text() + ";");
        } else {
            checkType(node, allowed, place);
        }
    }

    private void checkType(JsonValue node, String allowed, UnaryOperator<String> place) {
        switch (node.get("type").text()) {
            case "object" -> {
                assertThat(allowed)
                        .contains("the keys "
                                + String.join(
                                        ", ", node.get("properties").members().keySet()) + ", not");
                assertThat(node.get("additionalProperties").token()).isEqualTo(JsonToken.VALUE_FALSE);
                assertThat(node.get("properties").members().keySet())
                        .allSatisfy(key -> assertThat(manual).containsPattern("[`.]" + Pattern.quote(key) + "[`.]"));
                for (JsonValue key : node.get("required").items()) {
                    assertThat(refusal(place.apply("{}"))).contains(key.text() + "\": is missing");
                }
            }
            case "array" -> assertThat(allowed).contains("must be a list");
            case "boolean" -> assertThat(allowed).contains("true or false");
            case "integer" ->
                assertThat(allowed)
                        .contains("from " + node.get("minimum").text() + " to "
                                + node.get("maximum").text() + ",");
            default -> checkText(node, allowed);
        }
    }

    private static void checkText(JsonValue node, String allowed) {
        if (!node.get("pattern").isGiven()) {
            assertThat(allowed)
                    .contains("a text of 1 to " + node.get("maxLength").text() + " characters");
            return;
        }
        for (String id : List.of("a", "a-b_9", "9a", "A", "a b", "", "all", "allo", "a".repeat(40), "a".repeat(41))) {
            assertThat(id.matches(node.get("pattern").text())).as(id).isEqualTo(VariantInfo.isId(id));
        }
    }

    private static String refusal(String file) {
        return catchThrowable(() -> Games.custom(file)).getMessage();
    }

    private static String read(String path) {
        try {
            return Files.readString(Outside.checkout(path));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
