package org.crownhead.cli.options;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.console.Console;
import org.crownhead.records.file.GameReader;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How a command reads game files: their variant, encoding and piece letters. */
public final class GameFileOptions {
    private final Provider<Variants> variants;
    private final Console console;

    @Option(
            names = "--variant",
            paramLabel = "VARIANT",
            description = "The variant of every game. By default its tags tell, or else its moves.")
    private @Nullable String variant;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = CharsetConverter.class,
            description = "The encoding of the text, such as windows-1251 or koi8-r. By default it is detected.")
    private @Nullable Charset encoding;

    @Mixin
    private LettersOption letters;

    @Inject
    GameFileOptions(Provider<Variants> variants, Console console) {
        this.variants = variants;
        this.console = console;
    }

    /** Returns options that report a guessed variant or an assumed encoding on standard error. */
    public ReadOptions options() {
        return ReadOptions.of(variants.get())
                .withVariant(variant == null ? null : variants.get().get(variant))
                .withEncoding(encoding)
                .withLetters(letters.letters())
                .withNotices(this::printNotice);
    }

    /** The reader's notice of a guessed variant does not name the option. */
    private void printNotice(String notice) {
        console.err().println(notice.contains("; guessed ") ? notice + " (--variant overrides)" : notice);
    }

    /** Opens a file as the user named it: {@code -} is standard input. */
    public GameReader open(String file, ReadOptions options) {
        return file.equals("-")
                ? GameReader.open(console.in(), "standard input", options)
                : GameReader.open(console.folder().resolve(file), options);
    }

    /** Returns whether writing to a path would replace a file that {@link #open} takes. */
    public boolean isSameFile(String file, Path other) {
        Path source = console.folder().resolve(file.equals("-") ? "/dev/stdin" : file);
        try {
            return Files.exists(source) && Files.exists(other) && Files.isSameFile(source, other);
        } catch (IOException e) {
            throw TextFiles.failure(other, e);
        }
    }

    static final class CharsetConverter implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("no encoding is called \"" + name + "\"; try utf-8 or windows-1252");
            }
        }
    }
}
