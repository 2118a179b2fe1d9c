package org.crownhead.web.library;

import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.web.library.ItemSummary.State;

/** The items of all kinds, and the limit that they share. */
public final class Library {
    private final Set<ItemKind> kinds;
    private final LibraryLimit limit;
    private final Map<Item, ItemSummary> summaries = new HashMap<>();

    /** An item as it now lies on the disk. */
    record Item(ItemKind kind, String id, DiskUsage usage) {}

    @Inject
    Library(Set<ItemKind> kinds, LibraryLimit limit) {
        this.kinds = kinds;
        this.limit = limit;
    }

    /**
     * Makes room for one more item. A full library drops its oldest {@linkplain State#DISPOSABLE disposable} games; if
     * that would not be enough, it drops none and fails with status 429.
     */
    public synchronized void makeRoom() {
        List<Item> items = items();
        int count = items.size();
        long bytes = bytes(items);
        List<Item> dropped = new ArrayList<>();
        for (int i = items.size() - 1; i >= 0 && limit.isReachedBy(count, bytes); i--) {
            Item item = items.get(i);
            if (describe(item).state() == State.DISPOSABLE) {
                dropped.add(item);
                count--;
                bytes -= item.usage().bytes();
            }
        }
        if (limit.isReachedBy(count, bytes)) {
            throw new TooManyRequestsResponse(
                    "the library is full, at its limit of " + limit + ": delete something on the Library page");
        }
        dropped.forEach(item -> delete(item.kind(), item.id()));
    }

    /** Returns how many items, other than those of one kind, hold games of a variant. */
    public synchronized long countUses(String variantId, ItemKind except) {
        return items().stream()
                .filter(item ->
                        !item.kind().folders().kind().equals(except.folders().kind()))
                .filter(item -> describe(item).variants().contains(variantId))
                .count();
    }

    LibraryLimit limit() {
        return limit;
    }

    /** Returns every item, the most recently changed first. */
    synchronized List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (ItemKind kind : kinds) {
            kind.flush();
            kind.folders().usages().forEach((id, usage) -> items.add(new Item(kind, id, usage)));
        }
        items.sort(Comparator.comparingLong(item -> -item.usage().changed()));
        summaries.keySet().retainAll(Set.copyOf(items));
        return items;
    }

    synchronized ItemSummary describe(Item item) {
        try {
            ItemSummary known = summaries.get(item);
            ItemSummary summary = known == null || known.state() == State.RUNNING
                    ? item.kind().describe(item.id())
                    : known;
            summaries.put(item, summary);
            return summary;
        } catch (BadInputException | NotFoundResponse e) {
            return new ItemSummary("Unreadable", List.of(), String.valueOf(e.getMessage()), State.UNREADABLE);
        }
    }

    Optional<String> warning(List<Item> items) {
        return limit.isApproachedBy(items.size(), bytes(items))
                ? Optional.of("The library is nearly full. At " + limit
                        + ", each new item replaces the oldest game that is over or has no move."
                        + " Download what you want to keep, and delete the rest.")
                : Optional.empty();
    }

    ItemKind kind(String name) {
        return kinds.stream()
                .filter(kind -> kind.folders().kind().equals(name))
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("the library keeps no \"" + Printable.excerpt(name) + "\""));
    }

    void delete(ItemKind kind, String id) {
        kind.release(id);
        kind.folders().delete(id);
    }

    static long bytes(List<Item> items) {
        return items.stream().mapToLong(item -> item.usage().bytes()).sum();
    }
}
