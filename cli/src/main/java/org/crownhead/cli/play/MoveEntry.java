package org.crownhead.cli.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.Ruling;
import org.crownhead.cli.console.Paragraph;
import org.crownhead.cli.terminal.Screen;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.spi.AmbiguousMoveException;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MalformedMoveException;
import org.crownhead.spi.MoveException;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/** Takes a human's moves and touches to the arbiter, and asks which move was meant when a text fits several. */
final class MoveEntry {
    private static final Pattern SQUARE = Pattern.compile("[a-z]?\\d+");

    private final Arbiter arbiter;
    private final Screen screen;
    private final Spelling spelling;
    private List<Move> choices = List.of();
    private String ambiguity = "";
    private boolean isAdjusting;

    MoveEntry(Arbiter arbiter, Screen screen, Spelling spelling) {
        this.arbiter = arbiter;
        this.screen = screen;
        this.spelling = spelling;
    }

    /** Plays the move that a text names, or that it picks from the choices offered. */
    void play(String text) {
        Optional<Move> picked = pick(text);
        if (picked.isPresent()) {
            choices = List.of();
        }
        try {
            arbiter.play(picked.orElseGet(() -> read(text)));
            isAdjusting = false;
        } catch (AmbiguousMoveException e) {
            ask(text, e);
        }
    }

    /** Reads a move. The arbiter hears of an illegal one, which in strict play also touches its piece (FIDE 7.5.1). */
    Move read(String text) {
        try {
            return spelling.read(arbiter.game(), text);
        } catch (IllegalMoveException | MalformedMoveException e) {
            Optional<String> meant =
                    SQUARE.matcher(text).find() ? Optional.empty() : Suggestion.nearest(text, Instruction.words());
            if (meant.isPresent() || e instanceof MalformedMoveException) {
                throw withAdvice(
                        e, meant.map(word -> "; did you mean " + word + "?").orElse("; help lists the commands"));
            }
            if (e instanceof IllegalMoveException illegal) {
                origin(illegal, text).ifPresent(arbiter::touch);
            }
            throw withAdvice(
                    e,
                    arbiter.illegalMove()
                            .map(Ruling::explanation)
                            .map(". "::concat)
                            .orElse(""));
        }
    }

    /** Withdraws an open question unless the text answers it, and returns the ambiguity that so stays unsettled. */
    Optional<String> dropQuestionUnlessAnsweredBy(String text) {
        if (choices.isEmpty() || pick(text).isPresent()) {
            return Optional.empty();
        }
        choices = List.of();
        return Optional.of(ambiguity);
    }

    void touch(String text) {
        int square = square(text);
        if (!arbiter.regulations().isStrict()) {
            screen.say("Touch-move applies only with --strict.");
        } else if (isAdjusting) {
            adjust(text);
        } else {
            arbiter.touch(square);
            List<Move> allowed = arbiter.allowedMoves();
            boolean isFree = allowed.size() == arbiter.game().legalMoves().size();
            screen.say(isFree ? "You may still make any move." : Paragraph.wrap("You must play: ", list(allowed)));
        }
    }

    /** Adjusts the piece on a square, or with no square announces that the next touch only adjusts (FIDE 4.2.1). */
    void adjust(String text) {
        isAdjusting = text.isEmpty();
        screen.say(isAdjusting ? "The next touch only adjusts." : "Adjusted " + layout().label(square(text)) + ".");
    }

    String list(List<Move> moves) {
        return moves.stream().map(spelling::write).collect(Collectors.joining(" "));
    }

    private Optional<Move> pick(String text) {
        return IntStream.range(0, choices.size())
                .filter(i -> text.equals(Integer.toString(i + 1)) || names(text, choices.get(i)))
                .mapToObj(choices::get)
                .findFirst();
    }

    private boolean names(String text, Move move) {
        try {
            return spelling.read(arbiter.game(), text).equals(move);
        } catch (MoveException e) {
            return false;
        }
    }

    private void ask(String text, AmbiguousMoveException e) {
        Game game = arbiter.game();
        choices = e.candidates().stream().map(game::move).toList();
        ambiguity = String.valueOf(e.getMessage());
        screen.say(Printable.excerpt(text) + " is ambiguous. Which do you mean? Type its number, or the move.");
        for (int i = 0; i < choices.size(); i++) {
            String victims =
                    choices.get(i).victims().stream().map(layout()::label).collect(Collectors.joining(", "));
            screen.say("  " + (i + 1) + "  " + spelling.write(choices.get(i))
                    + (victims.isEmpty() ? "" : "  takes " + victims));
        }
    }

    /** Where the variant does not say which piece was meant, it is the one on the first of several squares named. */
    private Optional<Integer> origin(IllegalMoveException illegal, String text) {
        List<String> squares =
                SQUARE.matcher(text).results().map(MatchResult::group).toList();
        return illegal.origin().stream()
                .boxed()
                .findAny()
                .or(() -> squares.size() > 1 ? find(squares.get(0)) : Optional.empty())
                .filter(square -> arbiter.game().pieceAt(square).isPresent());
    }

    private int square(String text) {
        return find(text)
                .orElseThrow(() -> new BadInputException(
                        text.isEmpty() ? "name the square" : "the board has no square " + Printable.excerpt(text)));
    }

    private Optional<Integer> find(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        return IntStream.range(0, layout().squares())
                .filter(at ->
                        layout().label(at).equals(name) || layout().name(at).equals(name))
                .boxed()
                .findFirst();
    }

    private Layout layout() {
        return arbiter.game().variant().layout();
    }

    private static BadInputException withAdvice(MoveException e, String advice) {
        return new BadInputException(e.getMessage() + advice, e);
    }
}
