package org.crownhead.cli.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.crownhead.cli.terminal.Inbox;
import org.crownhead.cli.terminal.Screen;
import org.crownhead.text.BadInputException;

/** Puts questions on a screen, each until it has a good answer. */
record Questions(Screen screen) {
    /** Returns the answer, or nothing if the user has left. */
    <T> Optional<T> ask(Question<T> question) throws InterruptedException {
        screen.show(room -> question.draw(screen.ink(), room.columns()));
        try {
            for (Optional<String> line = next(question); line.isPresent(); line = next(question)) {
                try {
                    return Optional.of(question.read(line.get()));
                } catch (BadInputException e) {
                    screen.refuse(String.valueOf(e.getMessage()));
                }
            }
            return Optional.empty();
        } finally {
            screen.show(room -> List.of());
        }
    }

    private Optional<String> next(Question<?> question) throws InterruptedException {
        screen.prompt(question.prompt(), question::words);
        Inbox inbox = screen.listen();
        Optional<String> line = Optional.empty();
        while (line.isEmpty() && !inbox.isExhausted()) {
            line = inbox.take(Duration.ofMinutes(1));
        }
        return line.filter(text -> !Instruction.named(text).equals(Optional.of(Instruction.QUIT)));
    }
}
