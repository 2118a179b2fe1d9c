package org.crownhead.cluster.config;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.crownhead.arena.json.JsonConfig;
import org.crownhead.player.ClockKeys;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.crownhead.text.TextFiles;

/**
 * The contents of {@code cluster.json}.
 *
 * @param hosts the discovery addresses
 * @param engines the outside engines that a worker may run, by the name that a match gives as {@code cmd}
 * @param open the players' settings to which a match may give any value
 */
public record ClusterSettings(List<WorkerAddress> hosts, Map<String, PlayerSpec> engines, List<String> open) {
    public static final String FILE_NAME = "cluster.json";

    /** The player setting that names an engine's executable. */
    public static final String COMMAND = "cmd";

    private static final int VERSION = 1;
    private static final int MAX_HOSTS = 256;
    private static final List<String> KEYS = List.of("version", "hosts", "engines", "open");
    private static final List<String> DEFAULT_OPEN = List.of(
            "without",
            "option.Hash",
            "option.Threads",
            "option.Skill Level",
            "option.UCI_Elo",
            "option.UCI_LimitStrength");

    public ClusterSettings {
        if (hosts.isEmpty() || hosts.size() > MAX_HOSTS) {
            throw new BadInputException("a cluster needs from 1 to " + MAX_HOSTS + " hosts, not " + hosts.size());
        }
        for (int i = 0; i < hosts.size(); i++) {
            for (WorkerAddress earlier : hosts.subList(0, i)) {
                if (earlier.sharesPortWith(hosts.get(i))) {
                    throw new BadInputException(earlier + " and " + hosts.get(i)
                            + " would share a port: the first uses " + earlier.port() + " and " + earlier.gamePort());
                }
            }
        }
    }

    /** Returns the settings of a new cluster, which runs no outside engine. */
    public static ClusterSettings of(List<String> hosts) {
        return new ClusterSettings(hosts.stream().map(WorkerAddress::parse).toList(), Map.of(), DEFAULT_OPEN);
    }

    public static ClusterSettings read(Path file) {
        JsonNode json = JsonConfig.read(file);
        try {
            return from(json);
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage(), e);
        }
    }

    public String hostList() {
        return String.join(", ", hosts.stream().map(WorkerAddress::toString).toList());
    }

    public void write(Path file) {
        ObjectNode json = new ObjectMapper().createObjectNode().put("version", VERSION);
        hosts.stream().map(WorkerAddress::toString).forEach(json.putArray("hosts")::add);
        ObjectNode named = json.putObject("engines");
        engines.forEach((name, player) -> named.put(name, player.toString()));
        open.forEach(json.putArray("open")::add);
        TextFiles.replace(file, json.toPrettyString() + "\n");
    }

    private static ClusterSettings from(JsonNode json) {
        if (!json.path("version").isInt() || json.path("version").asInt() != VERSION) {
            throw new BadInputException("must be a JSON object with \"version\": " + VERSION);
        }
        json.fieldNames().forEachRemaining(key -> {
            if (!KEYS.contains(key)) {
                throw new BadInputException(
                        "unknown key \"" + Printable.excerpt(key) + "\"" + Suggestion.adviceOn(key, KEYS, "the keys"));
            }
        });
        List<WorkerAddress> hosts =
                strings(json, "hosts").stream().map(WorkerAddress::parse).toList();
        return new ClusterSettings(hosts, engines(json.path("engines")), strings(json, "open"));
    }

    private static List<String> strings(JsonNode json, String key) {
        JsonNode list = json.path(key);
        if (json.has(key) && !(list.isArray() && list.valueStream().allMatch(JsonNode::isTextual))) {
            throw new BadInputException("\"" + key + "\" must be a list of texts");
        }
        return list.valueStream().map(JsonNode::asText).toList();
    }

    private static Map<String, PlayerSpec> engines(JsonNode json) {
        String example = "as in {\"stockfish\": \"uci:cmd=/usr/games/stockfish\"}";
        if (!json.isMissingNode() && !json.isObject()) {
            throw new BadInputException("\"engines\" must give each name a player, " + example);
        }
        Map<String, PlayerSpec> engines = new TreeMap<>();
        for (Map.Entry<String, JsonNode> engine : json.properties()) {
            PlayerSpec player = PlayerSpec.parse(engine.getValue().asText());
            if (!player.values().containsKey(COMMAND) && !player.values().containsKey("port")) {
                throw new BadInputException(
                        "the engine \"" + Printable.excerpt(engine.getKey()) + "\" must be a player, " + example);
            }
            if (!Collections.disjoint(ClockKeys.QUALIFIED, player.values().keySet())) {
                throw new BadInputException("the engine \"" + Printable.excerpt(engine.getKey())
                        + "\" cannot have a clock here: give it in the match, which records it with the games");
            }
            engines.put(engine.getKey(), player);
        }
        return engines;
    }
}
