package org.crownhead.cluster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.ignite.cluster.ClusterNode;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/** Which of a cluster's workers may play a match: those of its version that have passed all its trials. One thread. */
final class Roster {
    private final Courier courier;
    private final Notices notices;
    private final Runnable onAnswer;
    private final List<Message.Trial> trials = new ArrayList<>();
    private final Map<UUID, Candidate> candidates = new LinkedHashMap<>();
    private boolean isWaiting;

    /** Creates a roster that calls {@code onAnswer}, from any thread, when an {@link #update} has news to find. */
    Roster(Courier courier, Notices notices, Runnable onAnswer) {
        this.onAnswer = onAnswer;
        this.courier = courier;
        this.notices = notices;
    }

    /** Adds a trial for every worker, present or yet to come. */
    void require(Message.Trial trial) {
        trials.add(trial);
    }

    /** Takes note of who has come and gone, and takes each worker's trials as far as their answers allow. */
    void update() {
        Collection<ClusterNode> present = courier.workers();
        Set<UUID> ids = present.stream().map(ClusterNode::id).collect(Collectors.toSet());
        for (Candidate candidate : List.copyOf(candidates.values())) {
            if (!ids.contains(candidate.node.id())) {
                candidates.remove(candidate.node.id());
                if (candidate.isAnnounced && candidate.refusal == null) {
                    notices.warn(
                            "worker " + candidate.badge.name() + " has left; its unfinished games are played again");
                }
            }
        }
        present.forEach(node ->
                candidates.computeIfAbsent(node.id(), id -> new Candidate(node)).advance());
    }

    /** Tells the user of each worker that is newly admitted or refused, and when there is none to play. */
    void announce() {
        for (Candidate candidate : candidates.values()) {
            if (!candidate.isAnnounced && candidate.isSettled()) {
                candidate.isAnnounced = true;
                if (candidate.refusal == null) {
                    notices.note("Worker " + candidate.badge.name() + " plays " + candidate.badge.slotsInWords());
                } else {
                    notices.warn(candidate.refusalInWords());
                }
            }
        }
        boolean wasWaiting = isWaiting;
        isWaiting = isSettled() && admitted().isEmpty();
        if (isWaiting && !wasWaiting) {
            notices.warn("no worker is left; waiting for one to join");
        }
    }

    /** Returns whether every worker has been admitted or refused. */
    boolean isSettled() {
        return candidates.values().stream().allMatch(Candidate::isSettled);
    }

    List<ClusterNode> admitted() {
        return candidates.values().stream()
                .filter(Candidate::isAdmitted)
                .map(candidate -> candidate.node)
                .toList();
    }

    /** Returns how many games the admitted workers play at once. */
    int slots() {
        return candidates.values().stream()
                .filter(Candidate::isAdmitted)
                .mapToInt(candidate -> candidate.badge.slots())
                .sum();
    }

    List<String> refusals() {
        return candidates.values().stream()
                .filter(candidate -> candidate.refusal != null)
                .map(Candidate::refusalInWords)
                .toList();
    }

    private final class Candidate {
        final ClusterNode node;
        final Badge badge;
        int passed;
        boolean isAnnounced;

        @Nullable
        CompletableFuture<Message> answer;

        @Nullable
        String refusal;

        Candidate(ClusterNode node) {
            this.node = node;
            this.badge = Badge.of(node);
            if (!badge.version().equals(Badge.OWN_VERSION)) {
                refusal = "it is Crownhead " + badge.version() + ", and the match is " + Badge.OWN_VERSION;
            }
        }

        boolean isAdmitted() {
            return refusal == null && passed == trials.size();
        }

        boolean isSettled() {
            return refusal != null || isAdmitted();
        }

        String refusalInWords() {
            return "worker " + badge.name() + " is refused: " + refusal;
        }

        void advance() {
            if (answer != null && answer.isDone()) {
                hear(answer);
                answer = null;
            }
            if (answer == null && !isSettled()) {
                answer = courier.ask(List.of(node), trials.get(passed));
                Future<?> unused = answer.thenRun(onAnswer);
            }
        }

        private void hear(CompletableFuture<Message> done) {
            try {
                if (done.join() instanceof Message.Failed failed) {
                    refusal = Printable.line(failed.reason());
                } else {
                    passed++;
                }
            } catch (CompletionException e) {
                if (!Courier.isDeparture(e)) {
                    refusal = "it does not answer on its port for games: " + Causes.describe(e);
                }
            }
        }
    }
}
