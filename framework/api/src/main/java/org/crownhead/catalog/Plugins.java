package org.crownhead.catalog;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/** The places from which services are loaded: the class path, and the plugins that a user named. */
public final class Plugins {
    private record Source(String name, ClassLoader loader, boolean isPlugin) {}

    private final List<Source> sources = new ArrayList<>();
    private final List<Path> ruleFiles = new ArrayList<>();
    private final Consumer<String> problems;

    private Plugins(Consumer<String> problems) {
        this.problems = problems;
        sources.add(new Source("the class path", Plugins.class.getClassLoader(), false));
    }

    /**
     * Opens jars and rule files beside the class path. A plugin is trusted code.
     *
     * @param problems is told of each plugin that is broken, now or when its services are used; the rest keep working
     * @throws BadInputException if a path does not exist
     */
    public static Plugins open(List<Path> paths, Consumer<String> problems) {
        Plugins plugins = new Plugins(problems);
        paths.forEach(plugins::add);
        return plugins;
    }

    /** Hands each provider of a service to an action, and reports any failure as a problem of its plugin. */
    public <S> void forEach(Class<S> service, Consumer<S> action) {
        for (Source source : sources) {
            guard(
                    source.name(),
                    () -> ServiceLoader.load(service, source.loader()).stream()
                            .filter(provider -> !source.isPlugin()
                                    || source.loader().equals(provider.type().getClassLoader()))
                            .forEach(provider -> guard(source.name(), () -> action.accept(provider.get()))));
        }
    }

    List<Path> ruleFiles() {
        return ruleFiles;
    }

    void guard(String plugin, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | ServiceConfigurationError | LinkageError e) {
            String cause = e instanceof BadInputException ? String.valueOf(e.getMessage()) : e.toString();
            problems.accept(cause.startsWith(plugin) ? cause : plugin + ": " + cause);
        }
    }

    private void add(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException(path + ": no such plugin");
        }
        if (!path.toString().endsWith(".jar")) {
            ruleFiles.add(path);
            return;
        }
        try {
            URL[] jar = {path.toUri().toURL()};
            sources.add(new Source(path.toString(), new URLClassLoader(jar, Plugins.class.getClassLoader()), true));
        } catch (IOException e) {
            throw TextFiles.failure(path, e);
        }
    }
}
