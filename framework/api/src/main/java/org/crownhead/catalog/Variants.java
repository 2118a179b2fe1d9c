package org.crownhead.catalog;

import static org.crownhead.catalog.VariantRegistry.requireResult;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.annotation.Internal;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** The catalog of variants. Immutable once loaded. */
public final class Variants {
    /** The heading of the featured variants. */
    @Internal
    public static final String FEATURED = "featured";

    private final VariantRegistry registry;
    private final Map<String, VariantRegistry.Entry> byId;
    private final Set<String> replaceableIds;
    private final List<PluginProblem> problems;
    private final Map<String, String> leftOut;
    private final List<String> notices = new ArrayList<>();

    private Variants(VariantRegistry registry, Map<String, String> leftOut, List<PluginProblem> problems) {
        this.registry = registry;
        this.byId = registry.byId();
        this.replaceableIds = new HashSet<>(registry.replaceableIds());
        this.problems = problems;
        this.leftOut = leftOut;
        registry.replacingPlugins().forEach((id, plugin) -> {
            replaceableIds.remove(id);
            notices.add(plugin + ": \"" + id + "\" also names a built-in game, but means this plugin's variant; "
                    + "give that another id to have both");
        });
    }

    /**
     * Loads the variants of the class path and of any plugins.
     *
     * @throws BadInputException if a plugin is broken; {@link #load(Plugins)} skips it instead
     */
    public static Variants load(Path... plugins) {
        List<String> problems = new ArrayList<>();
        Variants variants = load(Plugins.open(List.of(plugins), problems::add));
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n", problems));
        }
        return variants;
    }

    /**
     * Loads every variant that can be loaded, those of rule files last. Of two with the same id, the first is kept, unless
     * its provider lets the id be {@linkplain VariantProvider#isReplaceable replaced}.
     */
    public static Variants load(Plugins plugins) {
        VariantRegistry registry = new VariantRegistry();
        plugins.forEachWithPlugin(VariantProvider.class, (plugin, provider) -> {
            List<DeferredVariant> deferred = provider.deferredVariants();
            for (DeferredVariant variant : deferred) {
                plugins.runReporting(
                        plugin.name(),
                        () -> registry.add(
                                new VariantRegistry.Entry(variant, plugin.name(), false), provider::isReplaceable));
            }
            if (!deferred.isEmpty()) {
                return;
            }
            for (Variant<?> variant : requireResult(provider.variants(), provider, "variants()")) {
                plugins.runReporting(plugin.name(), () -> {
                    requireResult(variant, provider, "an element of variants()");
                    registry.add(
                            VariantRegistry.Entry.of(
                                    variant, plugin.name(), provider.equals(variant), plugin.isBuiltIn()),
                            provider::isReplaceable);
                });
            }
        });
        RuleFilePass loaded = RuleFilePass.run(registry, plugins.ruleFiles());
        loaded.problems().forEach(plugins::report);
        Variants variants = new Variants(loaded.registry(), loaded.leftOut(), plugins.problems());
        variants.notices.addAll(loaded.warnings());
        return variants;
    }

    /**
     * Returns a catalog that also has a user's variant, as if its rule file had been loaded last.
     *
     * @param source what messages call that file
     * @throws BadInputException if another of the user's variants has its id
     */
    @Internal
    public Variants with(Variant<?> variant, String source) {
        VariantRegistry more = registry.copy();
        more.add(VariantRegistry.Entry.of(variant, source, false, false), id -> false);
        return new Variants(more, leftOut, problems);
    }

    /** Returns the context in which such a file is read. */
    @Internal
    public RuleFileContext ruleFileContext() {
        return new RuleFileContext(
                new DeferredVariants(registry.listed()), registry::isTaken, warning -> {}, (id, reason) -> {});
    }

    /** Returns the variants in the order of their providers. */
    public List<Variant<?>> all() {
        return List.copyOf(new DeferredVariants(registry.listed()));
    }

    /** Returns the summaries of {@link #all} the variants, without making the deferred ones. */
    public List<VariantSummary> summaries() {
        return registry.listed().stream()
                .map(variant -> variant.summary().get())
                .toList();
    }

    /** Returns the summaries under the headings of their {@link Variant#listing}, beginning with {@link #FEATURED}. */
    @Internal
    public Map<String, List<VariantSummary>> byHeading() {
        return summaries().stream()
                .sorted(Comparator.comparing(variant -> !variant.listing().featured()))
                .collect(Collectors.groupingBy(
                        variant -> variant.listing().featured()
                                ? FEATURED
                                : variant.listing().group(),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    /**
     * Returns what the user should know though no plugin is broken: built-in ids that plugins have taken, and the parts of
     * rule files that are left out.
     */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** Returns whether an id means a built-in variant only because no plugin has it. */
    public boolean isReplaceable(String id) {
        return replaceableIds.contains(id);
    }

    /** Looks a variant up by its id or an alias, in any letter case. */
    public Optional<Variant<?>> find(String id) {
        return Optional.ofNullable(byId.get(id.strip().toLowerCase(Locale.ROOT)))
                .map(VariantRegistry.Entry::variant);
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
                .flatMap(id -> id.strip().equalsIgnoreCase("all") ? all().stream() : Stream.<Variant<?>>of(get(id)))
                .distinct()
                .toList();
    }

    private String adviceOn(String id) {
        String reason = leftOut.get(id.strip().toLowerCase(Locale.ROOT));
        if (reason != null) {
            return "; " + reason;
        }
        if (problems.isEmpty()) {
            return Suggestion.adviceOn(id, byId.keySet(), "the variants");
        }
        String failed = problems.stream()
                .map(PluginProblem::plugin)
                .distinct()
                .collect(Collectors.joining(", ", "; it may be in a plugin that failed (", ")"));
        return failed
                + Suggestion.nearest(id, byId.keySet())
                        .map(nearest -> ", or did you mean " + nearest + "?")
                        .orElse("");
    }
}
