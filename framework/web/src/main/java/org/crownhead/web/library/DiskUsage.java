package org.crownhead.web.library;

import java.io.File;
import java.util.Objects;

/**
 * The size of a folder's files, and the time of its last change in milliseconds since the epoch.
 *
 * <p>It uses {@link File}, to which a file that vanishes meanwhile is empty: items are written while they are listed.
 */
record DiskUsage(long bytes, long changed) {
    static DiskUsage of(File file) {
        long bytes = file.isFile() ? file.length() : 0;
        long changed = file.lastModified();
        for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
            DiskUsage usage = of(child);
            bytes += usage.bytes;
            changed = Math.max(changed, usage.changed);
        }
        return new DiskUsage(bytes, changed);
    }
}
