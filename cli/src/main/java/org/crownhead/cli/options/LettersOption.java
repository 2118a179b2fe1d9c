package org.crownhead.cli.options;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.crownhead.catalog.Variants;
import org.crownhead.records.Letters;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --letters}. */
public final class LettersOption {
    private final Provider<Variants> variants;

    @Option(
            names = "--letters",
            paramLabel = "LANG",
            description = "Name the pieces in a language, such as az, de, es, fr, ru or tr.")
    private @Nullable String language;

    @Inject
    LettersOption(Provider<Variants> variants) {
        this.variants = variants;
    }

    public Letters letters() {
        return language == null ? Letters.STANDARD : Letters.of(language, variants.get());
    }
}
