package org.crownhead.arena.folder;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.crownhead.text.BadInputException;
import org.crownhead.text.TextFiles;

/**
 * A running match's hold on its folder. The operating system releases it when its process exits, so a killed match
 * leaves no stale lock.
 *
 * <p>It locks two bytes of a file: one that rivals compete for, and one that observers test. So an observer never makes
 * a match fail to start.
 */
final class MatchLock implements AutoCloseable {
    private static final String NAME = ".lock";
    private static final long RIVALS_BYTE = 0;
    private static final long OBSERVERS_BYTE = 1;

    /** The files that this process has locked. It must not open one again, since closing that would unlock it. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    private MatchLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Locks a folder, which is made if it is missing. */
    static MatchLock acquire(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new BadInputException(folder + " is a file, not a folder");
        }
        synchronized (HELD) {
            try {
                Path file = Files.createDirectories(folder).toRealPath().resolve(NAME);
                if (!HELD.contains(file)) {
                    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
                    if (tryLock(channel)) {
                        HELD.add(file);
                        return new MatchLock(file, channel);
                    }
                }
                throw new BadInputException(folder + " is in use by a match that is still running");
            } catch (IOException e) {
                throw TextFiles.failure(folder, e);
            }
        }
    }

    /** Returns whether this process or another holds a folder's lock. */
    static boolean isHeld(Path folder) {
        synchronized (HELD) {
            try {
                Path file = folder.toRealPath().resolve(NAME);
                if (HELD.contains(file)) {
                    return true;
                }
                try (FileChannel channel = FileChannel.open(file, READ)) {
                    return channel.tryLock(OBSERVERS_BYTE, 1, true) == null;
                }
            } catch (NoSuchFileException e) {
                return false;
            } catch (IOException e) {
                throw TextFiles.failure(folder, e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            if (channel.isOpen()) {
                HELD.remove(file);
                channel.close();
            }
        }
    }

    /** Closes the channel unless it succeeds. */
    private static boolean tryLock(FileChannel channel) throws IOException {
        boolean isLocked = false;
        try {
            isLocked = channel.tryLock(RIVALS_BYTE, 1, false) != null
                    && channel.lock(OBSERVERS_BYTE, 1, false).isValid();
            return isLocked;
        } finally {
            if (!isLocked) {
                channel.close();
            }
        }
    }
}
