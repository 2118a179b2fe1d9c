package org.crownhead.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import org.crownhead.cli.console.Ink;

/** The lines said since the user last typed. Many take the picture's place, and too many are shown a page at a time. */
final class Remarks {
    /** So few lines, such as a refusal, make no sense without the picture. */
    private static final int FEW = 4;

    private final List<String> lines = new ArrayList<>();
    private int pageLength = Integer.MAX_VALUE;

    synchronized void add(List<String> more) {
        lines.addAll(more);
    }

    synchronized void clear() {
        lines.clear();
        pageLength = Integer.MAX_VALUE;
    }

    /** Drops the page that was shown, and returns false if no other follows it. */
    synchronized boolean turnPage() {
        if (lines.size() <= pageLength) {
            return false;
        }
        lines.subList(0, pageLength).clear();
        return true;
    }

    /** Returns what so many rows should show of a picture and these remarks. */
    synchronized List<String> under(List<String> picture, int rows, Ink ink) {
        boolean fits = lines.size() <= FEW || picture.size() + lines.size() <= rows;
        pageLength = fits ? Integer.MAX_VALUE : Math.max(1, rows - 1);
        List<String> shown = new ArrayList<>(fits ? picture : List.of());
        lines.stream().limit(pageLength).forEach(shown::add);
        if (!fits) {
            shown.add(ink.faint(lines.size() > pageLength ? "Enter shows more." : "Enter goes back."));
        }
        return shown;
    }
}
