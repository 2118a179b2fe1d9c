package org.crownhead.cluster.dispatch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.ignite.cluster.ClusterNode;
import org.crownhead.cluster.rpc.Causes;
import org.crownhead.cluster.rpc.Message;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/** Tracks which workers may play a match or a training: those of the same version that passed all its checks. Not thread-safe. */
final class WorkerRegistry {
    private final WorkerClient client;
    private final String noun;
    private final Consumer<String> notes;
    private final Consumer<String> warnings;
    private final Runnable onResponse;
    private final List<Message> checks = new ArrayList<>();
    private final Map<UUID, Entry> entries = new LinkedHashMap<>();
    private boolean isWaiting;

    /** Creates a registry that calls {@code onResponse}, from any thread, when an {@link #update} is due. */
    WorkerRegistry(
            WorkerClient client, String noun, Consumer<String> notes, Consumer<String> warnings, Runnable onResponse) {
        this.onResponse = onResponse;
        this.client = client;
        this.noun = noun;
        this.notes = notes;
        this.warnings = warnings;
    }

    /** Adds a check for all current and future workers. */
    void addCheck(Message check) {
        checks.add(check);
        entries.values().stream().filter(entry -> entry.rejection == null).forEach(entry -> entry.unpassed.add(check));
    }

    /** Spares future workers the checks so far. */
    void forgetChecks() {
        checks.clear();
    }

    /** Records the workers that joined or left, reads the responses to checks and sends the next ones. */
    void update() {
        Collection<ClusterNode> present = client.workers();
        Set<UUID> ids = present.stream().map(ClusterNode::id).collect(Collectors.toSet());
        for (Entry entry : List.copyOf(entries.values())) {
            if (!ids.contains(entry.node.id())) {
                entries.remove(entry.node.id());
                if (entry.isReported && entry.rejection == null) {
                    warnings.accept("worker " + entry.info.name() + " has left; its unfinished games are played again");
                }
            }
        }
        present.forEach(node ->
                entries.computeIfAbsent(node.id(), id -> new Entry(node)).advanceChecks());
    }

    /** Reports newly accepted and rejected workers, and warns when none is available. */
    void reportChanges() {
        for (Entry entry : entries.values()) {
            if (!entry.isReported && entry.isChecked()) {
                entry.isReported = true;
                if (entry.rejection == null) {
                    notes.accept("Worker " + entry.info.name() + " plays " + entry.info.describeSlots());
                } else {
                    warnings.accept(entry.describeRejection());
                }
            }
        }
        boolean wasWaiting = isWaiting;
        isWaiting = isChecked() && accepted().isEmpty();
        if (isWaiting && !wasWaiting) {
            warnings.accept("no worker is left; waiting for one to join");
        }
    }

    /** Returns whether every worker has been accepted or rejected. */
    boolean isChecked() {
        return entries.values().stream().allMatch(Entry::isChecked);
    }

    List<ClusterNode> accepted() {
        return entries.values().stream()
                .filter(Entry::isAccepted)
                .map(entry -> entry.node)
                .toList();
    }

    /** Returns how many games the accepted workers play at once. */
    int slots() {
        return entries.values().stream()
                .filter(Entry::isAccepted)
                .mapToInt(entry -> entry.info.slots())
                .sum();
    }

    List<String> rejections() {
        return entries.values().stream()
                .filter(entry -> entry.rejection != null)
                .map(Entry::describeRejection)
                .toList();
    }

    private final class Entry {
        final ClusterNode node;
        final WorkerInfo info;
        final Queue<Message> unpassed = new ArrayDeque<>(checks);
        boolean isReported;

        @Nullable
        CompletableFuture<Message> response;

        @Nullable
        String rejection;

        Entry(ClusterNode node) {
            this.node = node;
            this.info = WorkerInfo.of(node);
            if (!info.version().equals(WorkerInfo.OWN_VERSION)) {
                rejection = "it is Crownhead " + info.version() + ", and the " + noun + " is " + WorkerInfo.OWN_VERSION;
            }
        }

        boolean isAccepted() {
            return rejection == null && unpassed.isEmpty();
        }

        boolean isChecked() {
            return rejection != null || isAccepted();
        }

        String describeRejection() {
            return "worker " + info.name() + " is refused: " + rejection;
        }

        void advanceChecks() {
            if (response != null && response.isDone()) {
                readResponse(response);
                response = null;
            }
            if (response == null && !isChecked()) {
                response = client.call(List.of(node), unpassed.element());
                Future<?> unused = response.thenRun(onResponse);
            }
        }

        /** A worker that has played may fail a later check, which is news too. */
        private void reject(String reason) {
            rejection = reason;
            isReported = false;
        }

        private void readResponse(CompletableFuture<Message> done) {
            try {
                if (done.join() instanceof Message.Failed failed) {
                    reject(Printable.line(failed.reason()));
                } else {
                    unpassed.remove();
                }
            } catch (CompletionException e) {
                if (!WorkerClient.isWorkerLoss(e)) {
                    reject("it does not answer on its port for games: " + Causes.describe(e));
                }
            }
        }
    }
}
