package org.crownhead.web.workshop;

import io.javalin.http.ConflictResponse;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.crownhead.game.Variant;
import org.crownhead.study.editor.RuleFileEditor;
import org.crownhead.text.BadInputException;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.catalog.RuleFileStore;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Quota;
import org.crownhead.web.library.Library;
import org.jspecify.annotations.Nullable;

/** Reads the rule files that a page sends, and installs them. No rules change under a game that was played by them. */
final class Workshop {
    private static final String NAME = "the rule file";

    private final InstalledVariants variants;
    private final KeptRuleFiles items;
    private final RuleFileStore store;
    private final Library library;

    @Inject
    Workshop(InstalledVariants variants, KeptRuleFiles items, RuleFileStore store, Library library) {
        this.variants = variants;
        this.items = items;
        this.store = store;
        this.library = library;
    }

    /** Reads a file. A game that is in the gallery keeps its id, even if a built-in one has that too by now. */
    RuleFileEditor.Draft read(String text) {
        return read(text, variants.snapshot());
    }

    private RuleFileEditor.Draft read(String text, InstalledVariants.Snapshot installed) {
        RuleFileEditor.Draft draft = variants.editor().read(NAME, text);
        Optional<RuleFileEditor.Draft> earlier = kept(draft, installed).map(Map.Entry::getValue);
        for (String id : draft.variant().info().ids()) {
            Optional<Variant<?>> owner = installed.variants().find(id);
            if (owner.isPresent() && !owner.equals(earlier.map(RuleFileEditor.Draft::variant))) {
                throw new BadInputException("the id \"" + id + "\" is taken by "
                        + owner.get().info().name() + ": choose another");
            }
        }
        OptionalInt number = draft.variant().filing().gameType();
        keptFiles(installed)
                .map(file -> file.getValue().variant())
                .filter(other -> number.isPresent() && other.filing().gameType().equals(number))
                .filter(other ->
                        !other.info().id().equals(draft.variant().info().id()))
                .findFirst()
                .ifPresent(other -> {
                    throw new BadInputException("\"gameType\": " + other.info().name() + " has that number already");
                });
        return draft;
    }

    /**
     * Puts a game in the gallery, and returns its id.
     *
     * @param replaces whether it may take the place of the game there that has its id
     */
    synchronized String keep(String text, boolean replaces) {
        InstalledVariants.Snapshot installed = variants.snapshot();
        RuleFileEditor.Draft draft = read(text, installed);
        String id = draft.variant().info().id();
        Optional<Map.Entry<RuleFileStore.Stored, RuleFileEditor.Draft>> earlier = kept(draft, installed);
        if (earlier.isEmpty()) {
            create(text, false);
            return id;
        }
        RuleFileStore.Stored file = earlier.get().getKey();
        if (!replaces && !file.text().equals(text)) {
            throw new ConflictResponse("another game in the gallery has the id \"" + id + "\": give this one its own");
        }
        long uses = RuleFileEditor.playAlike(earlier.get().getValue(), draft) ? 0 : items.countUses(file.item());
        if (uses > 0) {
            throw new ConflictResponse(KeptRuleFiles.describeUses(uses)
                    + " cannot be read without the former rules of \"" + id + "\": give the new ones another id");
        }
        store.replace(file.item(), text);
        return id;
    }

    /** Makes a file playable without listing it in the gallery, and returns the id to play it by. */
    synchronized String tryOut(String text) {
        InstalledVariants.Snapshot installed = variants.snapshot();
        RuleFileEditor.Draft unused = read(text, installed);
        return installedId(text, installed).orElseGet(() -> {
            create(text, true);
            return installedId(text, variants.snapshot())
                    .orElseThrow(() -> new BadInputException(NAME + " could not be installed"));
        });
    }

    /** Returns the library's items that are in the gallery, by their variants' ids. */
    Map<String, String> keptItems() {
        return keptFiles(variants.snapshot())
                .collect(Collectors.toMap(
                        file -> file.getValue().variant().info().id(),
                        file -> file.getKey().item()));
    }

    /** Refuses a request that has no text. */
    static String required(@Nullable String text) {
        return Bodies.required(text, "a \"text\"");
    }

    /** At the limit, the trials whose games are all gone make room. */
    private void create(String text, boolean isTrial) {
        if (store.folders().ids().size() >= Quota.RULE_FILES.max) {
            variants.ruleFiles().keySet().stream()
                    .filter(file -> file.isTrial() && items.countUses(file.item()) == 0)
                    .forEach(file -> store.folders().delete(file.item()));
        }
        Quota.RULE_FILES.check(store.folders().ids().size() + 1L);
        library.makeRoom();
        store.create(text, isTrial);
    }

    private static Optional<String> installedId(String text, InstalledVariants.Snapshot installed) {
        return installed.ruleFiles().entrySet().stream()
                .filter(file -> file.getKey().text().equals(text))
                .min(Comparator.comparing(file -> file.getKey().isTrial()))
                .map(file -> file.getValue().variant().info().id());
    }

    private static Optional<Map.Entry<RuleFileStore.Stored, RuleFileEditor.Draft>> kept(
            RuleFileEditor.Draft draft, InstalledVariants.Snapshot installed) {
        String id = draft.variant().info().id();
        return keptFiles(installed)
                .filter(file -> file.getValue().variant().info().id().equals(id))
                .findFirst();
    }

    private static Stream<Map.Entry<RuleFileStore.Stored, RuleFileEditor.Draft>> keptFiles(
            InstalledVariants.Snapshot installed) {
        return installed.ruleFiles().entrySet().stream()
                .filter(file -> !file.getKey().isTrial());
    }
}
