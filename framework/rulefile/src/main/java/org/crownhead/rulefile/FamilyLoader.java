package org.crownhead.rulefile;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.crownhead.catalog.EditableFormat;
import org.crownhead.catalog.RuleFileContext;
import org.crownhead.catalog.RuleFileLoader;
import org.crownhead.game.Variant;

/** The loader of a family's JSON rule files, each of which holds one game. */
public abstract class FamilyLoader implements RuleFileLoader {
    private final EditableRuleFiles files;

    protected FamilyLoader(EditableRuleFiles files) {
        this.files = files;
    }

    @Override
    public String family() {
        return files.family().name();
    }

    @Override
    public String extension() {
        return ".json";
    }

    @Override
    public boolean accepts(Path file, List<Variant<?>> installed) {
        return files.family().includes(file, installed);
    }

    @Override
    public Variant<?> load(Path file, List<Variant<?>> installed) {
        return loadAll(file, RuleFileContext.of(installed)).get(0);
    }

    @Override
    public List<Variant<?>> loadAll(Path file, RuleFileContext context) {
        return List.of(files.reader().read(file.toString(), RuleFileFamily.text(file), context));
    }

    @Override
    public Optional<EditableFormat> editableFormat() {
        return Optional.of(files);
    }

    @Override
    public Optional<String> template(String id, Variant<?> parent) {
        return files.family().template(id, parent);
    }
}
