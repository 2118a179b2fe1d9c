package org.crownhead.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.catalog.Plugins.RuleFile;
import org.crownhead.game.Variant;
import org.crownhead.spi.VariantInfo;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.jspecify.annotations.Nullable;

/** The catalog of variants. Immutable once loaded. */
public final class Variants {
    /** A variant, the plugin that brought it, and whether it is its own provider. */
    private record Installed(Variant<?> variant, String plugin, boolean providesItself) {
        /** A variant that provides itself may also be listed by another provider of its plugin. */
        boolean repeats(Installed other) {
            return variant.getClass() == other.variant.getClass() && (providesItself || other.providesItself);
        }
    }

    private final List<Variant<?>> all = new ArrayList<>();
    private final Map<String, Installed> byId = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    private Variants() {}

    /**
     * Loads the variants of the class path and of any plugins.
     *
     * @throws BadInputException if a plugin is broken; {@link #load(Plugins)} can go on without it
     */
    public static Variants load(Path... plugins) {
        List<String> problems = new ArrayList<>();
        Variants variants = load(Plugins.open(List.of(plugins), problems::add));
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n", problems));
        }
        return variants;
    }

    /** Loads every variant that can be loaded, those of rule files last. Of two with one id, the first is kept. */
    public static Variants load(Plugins plugins) {
        Variants variants = new Variants();
        plugins.forEachWithPlugin(VariantProvider.class, (plugin, provider) -> {
            for (Variant<?> variant : present(provider.variants(), provider, "variants()")) {
                plugins.guard(
                        plugin,
                        () -> variants.add(new Installed(
                                present(variant, provider, "an element of variants()"),
                                plugin,
                                provider.equals(variant))));
            }
        });
        variants.addRuleFiles(plugins.ruleFiles()).forEach(plugins::report);
        variants.problems.addAll(plugins.problems());
        return variants;
    }

    /** Returns the variants in the order of their providers. */
    public List<Variant<?>> all() {
        return List.copyOf(all);
    }

    /** Looks a variant up by its id or an alias, in any letter case. */
    public Optional<Variant<?>> find(String id) {
        return Optional.ofNullable(byId.get(id.strip().toLowerCase(Locale.ROOT)))
                .map(Installed::variant);
    }

    /**
     * Returns the variant with an id or alias, in any letter case.
     *
     * @throws BadInputException if there is none, suggesting the nearest or naming the plugins that failed
     */
    public Variant<?> get(String id) {
        return find(id).orElseThrow(() ->
                new BadInputException("unknown variant \"" + Printable.excerpt(id) + "\"" + adviceOn(id)));
    }

    /**
     * Returns the variants with some ids or aliases, each once; {@code all} stands for every variant.
     *
     * @throws BadInputException as {@link #get} does
     */
    public List<Variant<?>> select(List<String> ids) {
        return ids.stream()
                .flatMap(id -> id.strip().equalsIgnoreCase("all") ? all.stream() : Stream.<Variant<?>>of(get(id)))
                .distinct()
                .toList();
    }

    private String adviceOn(String id) {
        if (problems.isEmpty()) {
            return Suggestion.adviceOn(id, byId.keySet(), "the variants");
        }
        String failed = problems.stream()
                .map(problem -> problem.toString().lines().findFirst().orElseThrow())
                .collect(Collectors.joining("; ", "; it may be in a plugin that failed (", ")"));
        return failed
                + Suggestion.nearest(id, byId.keySet())
                        .map(near -> ", or did you mean " + near + "?")
                        .orElse("");
    }

    /** A file may build on one that comes later, so those that fail are tried again while any other succeeds. */
    private List<Problem> addRuleFiles(List<RuleFile> files) {
        Map<RuleFile, Problem> failed = new LinkedHashMap<>();
        for (RuleFile file : files) {
            String plugin = file.path().toString();
            Plugins.attempt(plugin, () -> add(new Installed(file.loader().load(file.path(), all()), plugin, false)))
                    .ifPresent(problem -> failed.put(file, problem));
        }
        return failed.size() == files.size()
                ? List.copyOf(failed.values())
                : addRuleFiles(List.copyOf(failed.keySet()));
    }

    /** Asks for all that is asked of every variant at once, so that a broken one cannot fail a command for another. */
    private void add(Installed newcomer) {
        Variant<?> variant = newcomer.variant();
        VariantInfo info = present(variant.info(), variant, "info()");
        present(variant.layout(), variant, "layout()");
        present(variant.filing(), variant, "filing()");
        // A first board builds a variant's tables: too dear for every start, but not for a plugin that was asked for.
        if (!newcomer.plugin().equals(CompiledPlugin.CLASS_PATH)) {
            present(variant.newBoard(), variant, "newBoard()");
        }
        for (String id : info.ids()) {
            Installed holder = byId.get(id);
            if (holder != null) {
                if (newcomer.repeats(holder)) {
                    return;
                }
                throw new BadInputException("duplicate id \"" + id + "\": "
                        + holder.variant().info().name() + ", from " + holder.plugin() + ", has it already");
            }
        }
        info.ids().forEach(id -> byId.put(id, newcomer));
        all.add(variant);
    }

    private static <T> T present(@Nullable T answer, Object owner, String question) {
        if (answer == null) {
            throw new BadInputException(question + " of " + owner.getClass().getName() + " is null");
        }
        return answer;
    }
}
