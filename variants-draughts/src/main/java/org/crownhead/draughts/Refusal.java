package org.crownhead.draughts;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.crownhead.draughts.Routes.Stage;

/** Says which rule forbids a move, and what could be played instead. */
final class Refusal {
    private static final int MOST_OFFERED = 6;

    private final Movement movement;
    private final SquareNames names;
    private final DraughtsBoard board;
    private final Routes routes;
    private final long[] legal;
    private final LongFunction<String> writer;

    Refusal(Movement movement, SquareNames names, DraughtsBoard board, long[] legal, LongFunction<String> writer) {
        this.movement = movement;
        this.names = names;
        this.board = board;
        this.routes = new Routes(movement, board);
        this.legal = legal;
        this.writer = writer;
    }

    String of(WrittenMove text) {
        if (legal.length == 0) {
            return movement.side() + " has no move";
        }
        long own = text.origins() & board.us();
        if (own == 0) {
            return whyNoPiece(text.origins());
        }
        boolean captureIsDue = Moves.has(legal[0], Moves.CAPTURE);
        if (Long.bitCount(own) > 1) {
            return (captureIsDue ? "a capture is compulsory" : "no piece on that file can go there")
                    + offer(move -> captureIsDue || (own >>> Moves.from(move) & 1) != 0);
        }
        int from = Long.numberOfTrailingZeros(own);
        String why = jumpsForbiddenPrey(from, text.routeFrom(from).get(1))
                ? "a man may never capture a king"
                : captureIsDue ? whyNotThatCapture(from, text) : whyNotThatStep(from, text);
        return why + offer(move -> captureIsDue || Moves.from(move) == from);
    }

    private boolean jumpsForbiddenPrey(int from, int to) {
        long man = (1L << from) & ~board.kings();
        long forbidden = board.them() & ~movement.preyOfMen(board.them(), board.kings());
        return movement.manJumps().landings(man, forbidden, (1L << to) & ~(board.us() | board.them())) != 0;
    }

    private String whyNoPiece(long origins) {
        if (Long.bitCount(origins) > 1) {
            return movement.side() + " has no piece on that file";
        }
        String square = names.write(Long.numberOfTrailingZeros(origins));
        return (origins & board.them()) == 0
                ? "there is no piece on " + square
                : "the piece on " + square + " is " + movement.side().opponent() + "'s, and it is " + movement.side()
                        + "'s turn";
    }

    private String whyNotThatCapture(int from, WrittenMove text) {
        Optional<Stage> tried = routes.follow(text.routeFrom(from));
        if (tried.isEmpty() && text.waypoints().isEmpty()) {
            tried = routes.search(stage -> stage.square() == text.end() && stage.victims() != 0)
                    .from(routes.start(from));
        }
        if (tried.isEmpty()) {
            return text.waypoints().isEmpty() ? "a capture is compulsory" : "no capture takes that route";
        }
        Stage stage = tried.get();
        if (routes.canGoOn(stage)) {
            return "the piece must go on capturing from " + names.write(stage.square());
        }
        return routes.isFinished(stage)
                ? "you must choose a capture that " + decisive(routes.move(stage)).words
                : "a king must land where it can capture again";
    }

    /** Returns the first criterion by which a capture falls short of the legal ones. */
    private Criterion decisive(long capture) {
        List<Criterion> criteria = movement.rules().capture().priority();
        for (Criterion criterion : criteria) {
            if (score(criterion, capture) < score(criterion, legal[0])) {
                return criterion;
            }
        }
        // A move does not hold the order of its victims, so that is the one thing that the scores cannot show.
        return Criterion.KINGS_EARLIEST;
    }

    private long score(Criterion criterion, long move) {
        return Priority.of(List.of(criterion))
                .score(Moves.from(move), Moves.victims(move, board.them()), board.kings(), 0);
    }

    private String whyNotThatStep(int from, WrittenMove text) {
        long occupied = board.us() | board.them();
        long to = 1L << text.end();
        if (!text.waypoints().isEmpty() || text.claimsCapture()) {
            return "there is nothing to capture";
        }
        if ((occupied & to) != 0) {
            return names.write(text.end()) + " is occupied";
        }
        if ((board.kings() >>> from & 1) == 0) {
            return "a man steps " + RulesInWords.manStep(movement.rules());
        }
        if ((movement.kingSteps().reach(from, occupied) & to) != 0) {
            return RulesInWords.kingLimit(movement.rules());
        }
        return (movement.kingSteps().reach(from, 0) & to) != 0
                ? "a piece is in the way"
                : "a king moves " + RulesInWords.kingStep(movement.rules());
    }

    private String offer(LongPredicate relevant) {
        long[] moves = Arrays.stream(legal).filter(relevant).toArray();
        return moves.length == 0
                ? ""
                : Arrays.stream(moves)
                        .limit(MOST_OFFERED)
                        .mapToObj(writer)
                        .collect(Collectors.joining(", ", " (", moves.length > MOST_OFFERED ? ", ...)" : ")"));
    }
}
