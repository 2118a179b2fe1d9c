package org.crownhead.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.crownhead.catalog.Variants;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Thrown;

/** Answers the matches that use a worker, each from a booth of its own. Thread-safe. */
final class Workshop implements AutoCloseable {
    private final String name;
    private final Variants variants;
    private final Supplier<Booth> newBooth;
    private final Predicate<UUID> isPresent;
    private final Notices notices;
    private final Map<String, Edition> editions = new ConcurrentHashMap<>();

    // Guarded by this.
    private final Map<UUID, Booth> booths = new HashMap<>();
    private boolean isClosed;

    /** Creates a workshop that serves a match for as long as {@code isPresent} finds it in the cluster. */
    Workshop(String name, Variants variants, Supplier<Booth> newBooth, Predicate<UUID> isPresent, Notices notices) {
        this.name = name;
        this.variants = variants;
        this.newBooth = newBooth;
        this.isPresent = isPresent;
        this.notices = notices;
    }

    /**
     * Does what a match asks, or says why not.
     *
     * @throws CancellationException if the match or this worker is leaving
     */
    Message answer(UUID match, Message question) throws InterruptedException {
        try {
            if (question instanceof Message.Play play) {
                return new Message.Played(boothOf(match).play(play.order()).withWorker(name));
            }
            Message.Trial trial = (Message.Trial) question;
            editions.computeIfAbsent(trial.edition().variant(), id -> Edition.of(variants.get(id)))
                    .requireSame(trial.edition());
            boothOf(match).check(trial);
            return new Message.Passed();
        } catch (CancellationException e) {
            throw e;
        } catch (ExecutionException e) {
            return failed(Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException | LinkageError e) {
            return failed(e);
        }
    }

    /** Abandons the games of a match that has left, and ends its players. */
    void dismiss(UUID match) {
        Booth booth;
        synchronized (this) {
            booth = booths.remove(match);
        }
        if (booth != null) {
            booth.close();
            notices.note("A match has left");
        }
    }

    @Override
    public void close() {
        List<Booth> all;
        synchronized (this) {
            isClosed = true;
            all = List.copyOf(booths.values());
            booths.clear();
        }
        all.parallelStream().forEach(Booth::close);
    }

    private synchronized Booth boothOf(UUID match) {
        if (isClosed || !isPresent.test(match)) {
            throw new CancellationException();
        }
        return booths.computeIfAbsent(match, id -> {
            notices.note("A match has come");
            return newBooth.get();
        });
    }

    private Message failed(Throwable cause) {
        String reason = Printable.line(
                cause instanceof BadInputException ? String.valueOf(cause.getMessage()) : Thrown.describe(cause));
        notices.warn("this worker cannot serve a match: " + reason);
        return new Message.Failed(name, reason);
    }
}
