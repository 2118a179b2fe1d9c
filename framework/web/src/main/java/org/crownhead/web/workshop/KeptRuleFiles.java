package org.crownhead.web.workshop;

import io.javalin.http.ConflictResponse;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import org.crownhead.spi.VariantInfo;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.catalog.RuleFileStore;
import org.crownhead.web.library.Download;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.ItemKind;
import org.crownhead.web.library.ItemSummary;
import org.crownhead.web.library.Library;

/** The workshop's rule files, as items of the library. */
record KeptRuleFiles(RuleFileStore store, InstalledVariants variants, Provider<Library> library) implements ItemKind {
    @Inject
    KeptRuleFiles {}

    @Override
    public ItemFolders folders() {
        return store.folders();
    }

    @Override
    public String page(String id) {
        return "/workshop.html#item=" + id;
    }

    @Override
    public ItemSummary describe(String id) {
        RuleFileStore.Stored file = store.read(id);
        VariantInfo info = variants.variantOf(file).info();
        return new ItemSummary(
                info.name(),
                List.of(info.id()),
                file.isTrial() ? "A trial" : "In the gallery",
                ItemSummary.State.FINISHED);
    }

    @Override
    public Download download(String id) {
        RuleFileStore.Stored file = store.read(id);
        return Download.ofText(variantId(id).filter(any -> !file.isTrial()).orElse("rules") + ".json", file.text());
    }

    @Override
    public void release(String id) {
        long uses = countUses(id);
        if (uses > 0) {
            throw new ConflictResponse(describeUses(uses) + " cannot be read without these rules; delete that first");
        }
    }

    /** Returns how many games, analyses and matches in the library are played by an item's rules. */
    long countUses(String id) {
        return variantId(id)
                .map(variant -> library.get().countUses(variant, this))
                .orElse(0L);
    }

    static String describeUses(long uses) {
        return uses + (uses == 1 ? " item" : " items") + " in the library";
    }

    private Optional<String> variantId(String item) {
        return variants.ruleFiles().entrySet().stream()
                .filter(file -> file.getKey().item().equals(item))
                .map(file -> file.getValue().variant().info().id())
                .findFirst();
    }
}
