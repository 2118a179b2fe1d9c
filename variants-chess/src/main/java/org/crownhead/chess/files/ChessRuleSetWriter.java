package org.crownhead.chess.files;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.chess.rules.Chess960Starts;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.PieceType;
import org.crownhead.chess.rules.Region;
import org.crownhead.chess.rules.Sided;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.rulefile.RuleFileValue;

/** States a rule set in the keys and words of a rule file: the inverse of {@link ChessRuleSetReader}. */
public final class ChessRuleSetWriter {
    private final ChessRuleSet rules;
    private final int width;
    private final int height;

    private ChessRuleSetWriter(ChessRuleSet rules) {
        this.rules = rules;
        this.width = rules.get(ChessRule.WIDTH);
        this.height = rules.get(ChessRule.HEIGHT);
    }

    /** Returns every rule. */
    public static Map<String, Object> write(ChessRuleSet rules) {
        ChessRuleSetWriter writer = new ChessRuleSetWriter(rules);
        Map<String, Object> file = new LinkedHashMap<>();
        Map<String, Map<String, Object>> groups = new HashMap<>();
        for (RuleKeys.RuleKey<?> key : RuleKeys.KEYS) {
            String[] path = key.rule().key().split("\\.", 2);
            if (path.length == 1) {
                file.put(path[0], writer.valueOf(key));
            } else {
                Map<String, Object> group = groups.computeIfAbsent(path[0], name -> new LinkedHashMap<>());
                group.put(path[1], writer.valueOf(key));
                file.put(path[0], group);
            }
        }
        return file;
    }

    private Object valueOf(RuleKeys.RuleKey<?> key) {
        Object value = rules.get(key.rule());
        if (key.reader().equals(ValueReaders.FILE)) {
            return fileName(Math.min((Integer) value, width - 1));
        } else if (key.reader().equals(ValueReaders.RANK)) {
            return (Integer) value + 1;
        } else if (key.equals(RuleKeys.PIECES)) {
            Map<String, Object> pieces = new LinkedHashMap<>();
            rules.get(ChessRule.PIECES).forEach(piece -> pieces.put(piece.name(), piece(piece)));
            return pieces;
        }
        return json(value);
    }

    private Map<String, Object> piece(PieceType piece) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("letter", String.valueOf(piece.letter()));
        entry.put("moves", piece.betza());
        if (!piece.region().equals(Sided.both(Region.ALL))) {
            entry.put("region", json(piece.region()));
        }
        piece.value().ifPresent(value -> entry.put("value", value));
        return entry;
    }

    private Object json(Object value) {
        if (value instanceof Sided<?> sided) {
            Object implied = sided.white() instanceof Region white ? white.mirrored(width, height) : sided.white();
            return json(implied).equals(json(sided.black()))
                    ? json(sided.white())
                    : Map.of("white", json(sided.white()), "black", json(sided.black()));
        } else if (value instanceof Region region) {
            return region(region);
        } else if (value instanceof Chess960Starts) {
            return "chess960";
        } else if (value instanceof Optional<?> optional) {
            return optional.map(this::json).orElse(false);
        } else if (value instanceof Set<?> names) {
            return names.stream().map(String::valueOf).sorted().toList();
        }
        return value instanceof Verdict verdict ? RuleFileValue.jsonName(verdict) : value;
    }

    private String region(Region region) {
        if (region.size(width, height) == width * height) {
            return "*";
        }
        return IntStream.range(0, height)
                .boxed()
                .flatMap(rank -> {
                    List<String> squares = IntStream.range(0, width)
                            .filter(file -> region.contains(file, rank))
                            .mapToObj(file -> fileName(file) + (rank + 1))
                            .toList();
                    return squares.size() == width ? Stream.of("*" + (rank + 1)) : squares.stream();
                })
                .collect(Collectors.joining(" "));
    }

    private static String fileName(int file) {
        return String.valueOf((char) ('a' + file));
    }
}
