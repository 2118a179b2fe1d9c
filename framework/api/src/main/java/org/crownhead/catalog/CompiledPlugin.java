package org.crownhead.catalog;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;

/** A jar, or the class path, whose service files name its providers. */
record CompiledPlugin(String name, ClassLoader loader) implements Plugin {
    static final String CLASS_PATH = "the class path";

    private static final String SERVICE_FILES = "META-INF/services/";

    static CompiledPlugin classPath() {
        return new CompiledPlugin(CLASS_PATH, Plugin.class.getClassLoader());
    }

    /**
     * Opens a jar in a class loader of its own, running none of its code.
     *
     * @throws BadInputException if it is damaged, needs a later API or names no provider
     */
    static CompiledPlugin jar(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            String level =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Plugins.API_ATTRIBUTE);
            if (level != null) {
                requireKnown(level.strip());
            }
            if (SERVICES.stream()
                    .map(service -> jar.getEntry(SERVICE_FILES + service))
                    .allMatch(entry -> entry == null || entry.getSize() == 0)) {
                throw new BadInputException("no provider: name its class in a file of the jar's " + SERVICE_FILES
                        + " called " + String.join(" or ", SERVICES));
            }
            return new CompiledPlugin(
                    file.toString(), new JarLoader(file.toUri().toURL()));
        } catch (ZipException e) {
            throw new BadInputException("damaged, or not a jar: " + e.getMessage(), e);
        } catch (IOException e) {
            throw TextFiles.failure(file, e);
        }
    }

    @Override
    public <S> Iterator<Supplier<S>> providers(Class<S> service) {
        return ServiceLoader.load(service, loader).stream()
                .filter(provider -> !isInstalledAlready(provider.type()))
                .<Supplier<S>>map(provider -> provider)
                .iterator();
    }

    /** A jar that bundles a part of Crownhead names that part's providers too. */
    private boolean isInstalledAlready(Class<?> provider) {
        return loader instanceof JarLoader && !loader.equals(provider.getClassLoader());
    }

    private static void requireKnown(String level) {
        if (!level.matches("\\d{1,9}")) {
            throw new BadInputException(Plugins.API_ATTRIBUTE + " in its manifest must be a whole number such as "
                    + Plugins.API_LEVEL + ", not \"" + Printable.excerpt(level) + "\"");
        }
        if (Integer.parseInt(level) > Plugins.API_LEVEL) {
            throw new BadInputException("built for API " + level + ", but this Crownhead has API " + Plugins.API_LEVEL
                    + ": update Crownhead");
        }
    }

    /** Prefers Crownhead's classes to any copies in the jar, but shows only the jar's own service files. */
    private static final class JarLoader extends URLClassLoader {
        JarLoader(URL jar) {
            super(new URL[] {jar}, Plugin.class.getClassLoader());
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            boolean ours = SERVICES.stream().anyMatch(service -> name.equals(SERVICE_FILES + service));
            return ours ? findResources(name) : super.getResources(name);
        }
    }
}
