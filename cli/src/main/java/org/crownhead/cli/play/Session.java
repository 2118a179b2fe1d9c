package org.crownhead.cli.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.DrawPolicy;
import org.crownhead.cli.terminal.Inbox;
import org.crownhead.cli.terminal.Screen;
import org.crownhead.player.Choice;
import org.crownhead.player.Monitor;
import org.crownhead.player.PlayerFailure;
import org.crownhead.spi.Side;

/** Gives the turn to a program or to the input, until the game or the input ends. */
final class Session {
    /** How often the flag is looked at while nobody types. */
    private static final Duration GLANCE = Duration.ofMillis(50);

    /** How long a pipe that stays open may still send commands once the game is over. */
    private static final Duration LAST_WORDS = Duration.ofSeconds(1);

    /**
     * Ctrl-C reaches a player's process too, perhaps before it reaches us, and that death must not be saved as a loss.
     */
    private static final Duration SIGNAL_LAG = Duration.ofMillis(500);

    private final Arbiter arbiter;
    private final Pairing pairing;
    private final Screen screen;
    private final Programs programs;
    private final Sitting sitting;
    private final Deque<Typed> pending = new ArrayDeque<>();

    Session(Arbiter arbiter, Pairing pairing, Screen screen, Programs programs, Sitting sitting) {
        this.arbiter = arbiter;
        this.pairing = pairing;
        this.screen = screen;
        this.programs = programs;
        this.sitting = sitting;
    }

    void run() throws InterruptedException {
        boolean goesOn = true;
        while (goesOn && !sitting.hasQuit() && !screen.wasInterrupted()) {
            sitting.catchUp();
            boolean isOver = arbiter.isOver();
            if (!isOver && !pairing.isHuman(arbiter.game().turn())) {
                goesOn = think();
            } else if (pending.isEmpty()) {
                goesOn = !pairing.humans().isEmpty() && listen(isOver);
            } else if (!sitting.obey(pending.remove()) && screen.isInteractive()) {
                // What a person typed after a mistake was meant for another position.
                pending.clear();
            }
        }
        if (!screen.wasInterrupted()) {
            sitting.finish();
        }
    }

    /** Lets a program move, unless a person has meanwhile left or typed something that cannot wait. */
    private boolean think() throws InterruptedException {
        Side side = arbiter.game().turn();
        boolean wasOffered = arbiter.offer().equals(Optional.of(side.opponent()));
        Optional<Choice> choice = programs.ask(arbiter, new Monitor() {
            @Override
            public boolean shouldStop() {
                return hasLeft() || urgent().isPresent();
            }
        });
        if (arbiter.forfeit()
                .filter(cause -> cause.reason().equals(PlayerFailure.CRASH))
                .isPresent()) {
            Thread.sleep(SIGNAL_LAG.toMillis());
        }
        if (hasLeft()) {
            return false;
        }
        Optional<Instruction> urgent = urgent();
        if (urgent.isPresent()) {
            screen.inbox().take(Duration.ZERO);
            sitting.obey(new Typed(urgent, ""));
        } else if (choice.isPresent()) {
            DrawPolicy.act(arbiter, choice.get());
            if (wasOffered && !arbiter.isOver()) {
                screen.say(side + " declines the draw.");
            }
        }
        return true;
    }

    private boolean hasLeft() {
        return screen.wasInterrupted()
                || (screen.isInteractive()
                        && pending.isEmpty()
                        && screen.inbox().isExhausted());
    }

    private Optional<Instruction> urgent() {
        if (!screen.isInteractive() || !pending.isEmpty()) {
            return Optional.empty();
        }
        return screen.inbox()
                .peek()
                .flatMap(Instruction::named)
                .filter(it -> pairing.humans().isEmpty() ? it == Instruction.QUIT : it.stopsThinking());
    }

    /** Waits for a line or a fallen flag, and returns false if no line will come. */
    private boolean listen(boolean wasOver) throws InterruptedException {
        Inbox inbox = screen.listen();
        boolean isLastCall = wasOver && !screen.isInteractive();
        while (!inbox.isExhausted()) {
            Optional<String> line = inbox.take(isLastCall ? LAST_WORDS : GLANCE);
            if (line.isPresent()) {
                pending.addAll(Typed.in(line.get()));
                return true;
            }
            if (isLastCall || arbiter.isOver() != wasOver) {
                return !isLastCall;
            }
        }
        return false;
    }
}
