package org.crownhead.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** The catalog of variants. Immutable once loaded. */
public final class Variants {
    private final List<Variant<?>> all = new ArrayList<>();
    private final Map<String, Variant<?>> byId = new LinkedHashMap<>();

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

    /** Loads every variant that can be loaded. Of two with one id, the first is kept. */
    public static Variants load(Plugins plugins) {
        Variants variants = new Variants();
        plugins.forEach(VariantProvider.class, provider -> provider.variants().forEach(variants::add));
        for (Path file : plugins.ruleFiles()) {
            plugins.guard(
                    file.toString(), () -> variants.add(loaderOf(file, plugins).load(file, variants.all())));
        }
        return variants;
    }

    /** Returns the variants in the order of their providers. */
    public List<Variant<?>> all() {
        return List.copyOf(all);
    }

    /** Looks a variant up by its id or an alias, in any letter case. */
    public Optional<Variant<?>> find(String id) {
        return Optional.ofNullable(byId.get(id.strip().toLowerCase(Locale.ROOT)));
    }

    /**
     * Returns the variant with an id or alias, in any letter case.
     *
     * @throws BadInputException if there is none, suggesting the nearest
     */
    public Variant<?> get(String id) {
        return find(id).orElseThrow(() -> new BadInputException("unknown variant \"" + Printable.excerpt(id) + "\""
                + Suggestion.adviceOn(id, byId.keySet(), "the variants")));
    }

    private void add(Variant<?> variant) {
        List<String> ids = variant.info().ids();
        for (String id : ids) {
            Variant<?> holder = byId.get(id);
            if (holder != null) {
                throw new BadInputException(
                        "duplicate id \"" + id + "\": " + holder.info().name() + " has it already");
            }
        }
        ids.forEach(id -> byId.put(id, variant));
        all.add(variant);
    }

    private static RuleFileLoader loaderOf(Path file, Plugins plugins) {
        List<RuleFileLoader> loaders = new ArrayList<>();
        plugins.forEach(RuleFileLoader.class, loaders::add);
        return loaders.stream()
                .filter(loader -> file.toString().toLowerCase(Locale.ROOT).endsWith(loader.extension()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("neither a jar nor a rule file"));
    }
}
