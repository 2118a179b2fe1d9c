package org.crownhead.web.catalog;

import jakarta.inject.Inject;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Variant;
import org.crownhead.study.editor.RuleFileEditor;
import org.crownhead.text.BadInputException;

/** The catalog of variants as it now stands. It follows the library's rule files, whichever server changes them. */
public final class InstalledVariants {
    /** The heading of the trials, which the gallery leaves out. */
    private static final String TRIAL_GROUP = "workshop trials";

    private static final int TRIAL_ID_DIGITS = 8;

    private final Variants base;
    private final RuleFileStore store;
    private final RuleFileEditor editor;
    private List<RuleFileStore.Stored> files = List.of();
    private Snapshot latest;

    /**
     * The catalog at one moment.
     *
     * @param ruleFiles the library's rule files that have given a variant
     * @param faults why each of the others has not
     */
    public record Snapshot(
            Variants variants,
            Map<RuleFileStore.Stored, RuleFileEditor.Draft> ruleFiles,
            Map<RuleFileStore.Stored, BadInputException> faults) {}

    @Inject
    InstalledVariants(Variants base, RuleFileStore store) {
        this.base = base;
        this.store = store;
        this.editor = new RuleFileEditor(base);
        this.latest = new Snapshot(base, Map.of(), Map.of());
    }

    public Variants current() {
        return snapshot().variants;
    }

    /** Returns the variants that the server was started with. Only these can be extended. */
    public Variants base() {
        return base;
    }

    public RuleFileEditor editor() {
        return editor;
    }

    /** Returns the library's rule files that have given a variant. */
    public Map<RuleFileStore.Stored, RuleFileEditor.Draft> ruleFiles() {
        return snapshot().ruleFiles;
    }

    /**
     * Returns the variant of a rule file in the library.
     *
     * @throws BadInputException if it has given none, with the reason
     */
    public Variant<?> variantOf(RuleFileStore.Stored file) {
        Snapshot now = snapshot();
        RuleFileEditor.Draft draft = now.ruleFiles.get(file);
        if (draft == null) {
            throw now.faults.getOrDefault(file, new BadInputException("the rule file has just been changed"));
        }
        return draft.variant();
    }

    /** Reads the library. An unchanged file keeps its variant, and all that has been compiled and cached for that. */
    public synchronized Snapshot snapshot() {
        List<RuleFileStore.Stored> now = store.readAll();
        if (now.equals(files)) {
            return latest;
        }
        Map<RuleFileStore.Stored, RuleFileEditor.Draft> drafts = new LinkedHashMap<>();
        Map<RuleFileStore.Stored, BadInputException> refusals = new HashMap<>();
        Variants all = base;
        for (RuleFileStore.Stored file : now) {
            try {
                RuleFileEditor.Draft draft =
                        Objects.requireNonNullElseGet(latest.ruleFiles.get(file), () -> load(file));
                all = all.with(draft.variant(), "the library");
                drafts.put(file, draft);
            } catch (BadInputException e) {
                refusals.put(file, e);
            }
        }
        files = now;
        latest = new Snapshot(all, Collections.unmodifiableMap(drafts), Collections.unmodifiableMap(refusals));
        return latest;
    }

    /** A trial has an id of its own, so that its games stay readable however its rules are changed afterwards. */
    private RuleFileEditor.Draft load(RuleFileStore.Stored file) {
        String id = "trial-" + file.item().substring(0, TRIAL_ID_DIGITS);
        return editor.read(
                "the rule file", file.isTrial() ? RuleFileEditor.copyAs(file.text(), id, TRIAL_GROUP) : file.text());
    }
}
