package org.crownhead.cluster;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Hands a match's games to Ignite, from a thread of its own so that the match never waits for the network. Ignite moves
 * a game among the workers that there were when it began; once those have all left, the game waits here for others.
 */
final class Dispatcher implements AutoCloseable {
    private static final long TICK_MILLIS = 100;

    /** How often a game may fail to travel, other than by a worker's leaving, before the match is stopped. */
    private static final int MOST_MISHAPS = 5;

    private record Ticket(GameOrder order, GameRunner.Inbox inbox, int mishaps) {}

    private final Courier courier;
    private final ScheduledThreadPoolExecutor thread;
    private final Future<?> ticking;
    private volatile int slots;
    private volatile boolean hasBegun;

    // Confined to the thread.
    private final Roster roster;
    private final Deque<Ticket> waiting = new ArrayDeque<>();
    private int underWay;
    private @Nullable Consumer<List<String>> verdict;

    Dispatcher(Courier courier, Notices notices) {
        this.courier = courier;
        this.thread = new ScheduledThreadPoolExecutor(1, Dispatcher::daemon, new ThreadPoolExecutor.DiscardPolicy());
        this.roster = new Roster(courier, notices, () -> thread.execute(this::tick));
        this.ticking = thread.scheduleWithFixedDelay(this::tick, 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /**
     * Adds a trial, and waits until the workers that are present have taken it.
     *
     * @throws BadInputException if there are some, and all are refused
     */
    void require(Message.Trial trial) throws InterruptedException {
        BlockingQueue<List<String>> answer = new ArrayBlockingQueue<>(1);
        thread.execute(() -> {
            roster.require(trial);
            verdict = answer::add;
            tick();
        });
        List<String> refusals = null;
        while (refusals == null) {
            requireAlive();
            refusals = answer.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        }
        if (!refusals.isEmpty()) {
            throw new BadInputException("no worker can play this match: " + String.join("; ", refusals));
        }
    }

    /** Returns how many games the workers play at once. From the first call on, the user is told of every change. */
    int slots() {
        requireAlive();
        hasBegun = true;
        return slots;
    }

    void start(GameOrder order, GameRunner.Inbox inbox) {
        thread.execute(() -> {
            waiting.addLast(new Ticket(order, inbox, 0));
            send();
        });
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void requireAlive() {
        if (ticking.isDone()) {
            throw new BadInputException("the match was cut off from the cluster; --resume goes on from its folder");
        }
    }

    private void tick() {
        roster.update();
        slots = roster.slots();
        if (verdict != null && roster.isSettled()) {
            verdict.accept(slots == 0 ? roster.refusals() : List.of());
            verdict = null;
        }
        if (hasBegun) {
            roster.announce();
        }
        send();
    }

    private void send() {
        while (underWay < slots && !waiting.isEmpty()) {
            Ticket ticket = waiting.removeFirst();
            underWay++;
            Future<?> unused = courier.ask(roster.admitted(), new Message.Play(ticket.order()))
                    .whenCompleteAsync((answer, failure) -> receive(ticket, answer, failure), thread);
        }
    }

    private void receive(Ticket ticket, @Nullable Message answer, @Nullable Throwable failure) {
        underWay--;
        if (answer instanceof Message.Played played) {
            ticket.inbox().finished(played.result());
        } else if (answer instanceof Message.Failed failed) {
            fail(ticket, "failed on worker " + failed.worker() + ": " + failed.reason(), null);
        } else if (failure == null || Courier.isDeparture(failure)) {
            waiting.addFirst(ticket);
        } else if (ticket.mishaps() < MOST_MISHAPS) {
            waiting.addFirst(new Ticket(ticket.order(), ticket.inbox(), ticket.mishaps() + 1));
        } else {
            fail(ticket, "could not be sent to a worker: " + Causes.describe(failure), failure);
        }
    }

    private static void fail(Ticket ticket, String how, @Nullable Throwable cause) {
        String message = "game " + (ticket.order().number() + 1) + " " + Printable.line(how);
        ticket.inbox().failed(new BadInputException(message, cause));
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "cluster dispatcher");
        thread.setDaemon(true);
        return thread;
    }
}
