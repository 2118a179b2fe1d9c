package org.crownhead.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * The places from which services are loaded: the class path, and the plugins that a user named. A plugin is trusted
 * code, so nothing is loaded from anywhere else.
 */
public final class Plugins {
    /** The attribute of a jar's manifest that states the {@link #API_LEVEL} for which it was built. */
    static final String API_ATTRIBUTE = "Crownhead-API";

    /** Rises with each release that adds to the API. A jar whose {@code Crownhead-API} is higher is refused. */
    public static final int API_LEVEL = 1;

    private static final String JAR = ".jar";
    private static final String SOURCE = ".java";

    /** The files of a folder that are hidden, or are source files that never hold a class. */
    private static final Pattern LEFT_ALONE = Pattern.compile("\\..*|(package|module)-info\\.java");

    /** A user's rule file, with the loader that reads it. */
    record RuleFile(Path path, RuleFileLoader loader) {}

    private final List<Plugin> code = new ArrayList<>(List.of(CompiledPlugin.classPath()));
    private final List<RuleFile> ruleFiles = new ArrayList<>();
    private final Set<Problem> problems = new CopyOnWriteArraySet<>();
    private final Consumer<String> listener;

    private Plugins(Consumer<String> listener) {
        this.listener = listener;
    }

    /**
     * Opens jars, single {@code .java} files, rule files and folders of them. A folder gives the files directly in it
     * that are not hidden, in the order of their names. A file that is named twice is opened once.
     *
     * @param problems is told of each plugin that is broken, now or when its services are used; the rest keep working
     * @throws BadInputException if a path does not exist
     */
    public static Plugins open(List<Path> paths, Consumer<String> problems) {
        Plugins plugins = new Plugins(problems);
        if (!paths.isEmpty()) {
            plugins.addAll(paths);
        }
        return plugins;
    }

    /** Hands each provider of a service to an action, and reports any failure as a problem of its plugin. */
    public <S> void forEach(Class<S> service, Consumer<S> action) {
        forEachWithPlugin(service, (plugin, provider) -> action.accept(provider));
    }

    <S> void forEachWithPlugin(Class<S> service, BiConsumer<String, S> action) {
        for (Plugin plugin : code) {
            Iterator<Supplier<S>> providers = plugin.providers(service);
            AtomicBoolean more = new AtomicBoolean(true);
            while (more.get()) {
                guard(plugin.name(), () -> {
                    more.set(providers.hasNext());
                    if (more.get()) {
                        action.accept(plugin.name(), providers.next().get());
                    }
                });
            }
        }
    }

    List<RuleFile> ruleFiles() {
        return ruleFiles;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** Runs a plugin's code, and reports whatever it throws. */
    void guard(String plugin, Runnable work) {
        attempt(plugin, work).ifPresent(this::report);
    }

    static Optional<Problem> attempt(String plugin, Runnable work) {
        try {
            work.run();
            return Optional.empty();
        } catch (Exception | Error e) {
            return Optional.of(Problem.of(plugin, e));
        }
    }

    void report(Problem problem) {
        if (problems.add(problem)) {
            listener.accept(problem.toString());
        }
    }

    /** Opens the code first, since a jar may bring the loader of a rule file. */
    private void addAll(List<Path> paths) {
        Set<Path> seen = new HashSet<>();
        List<Path> files = paths.stream()
                .flatMap(path -> filesOf(path).stream())
                .filter(file -> seen.add(realPath(file)))
                .toList();
        for (Path file : files) {
            if (isCode(file)) {
                guard(
                        file.toString(),
                        () -> code.add(hasEnding(file, JAR) ? CompiledPlugin.jar(file) : SourcePlugin.compile(file)));
            }
        }
        List<RuleFileLoader> loaders = new ArrayList<>();
        List<String> endings = new ArrayList<>(List.of(JAR, SOURCE));
        forEach(RuleFileLoader.class, loader -> {
            endings.add(Objects.requireNonNull(loader.extension(), "extension() returned null"));
            loaders.add(loader);
        });
        for (Path file : files) {
            loaders.stream()
                    .filter(loader -> hasEnding(file, loader.extension()))
                    .findFirst()
                    .ifPresent(loader -> ruleFiles.add(new RuleFile(file, loader)));
        }
        paths.forEach(path -> reportIfFruitless(path, endings));
    }

    private void reportIfFruitless(Path path, List<String> endings) {
        if (filesOf(path).stream().noneMatch(file -> endings.stream().anyMatch(ending -> hasEnding(file, ending)))) {
            String cause = Files.isDirectory(path)
                    ? "no plugin lies directly in this folder, and inner ones such as src or target are not searched"
                    : "not a plugin";
            report(new Problem(path.toString(), cause + "; a plugin's name ends in " + String.join(" or ", endings)));
        }
    }

    private static List<Path> filesOf(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException(path + ": no such plugin");
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.filter(Files::isRegularFile)
                    .filter(file ->
                            !LEFT_ALONE.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw TextFiles.failure(path, e);
        }
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    private static boolean isCode(Path file) {
        return hasEnding(file, JAR) || hasEnding(file, SOURCE);
    }

    private static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
