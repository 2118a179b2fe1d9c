package org.crownhead.grid;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.spi.AmbiguousMoveException;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.IllegalMoveException;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MalformedMoveException;
import org.crownhead.spi.MoveException;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Placement;
import org.crownhead.spi.Side;

/**
 * The default notation of a {@link GridVariant}: a position is its placement, any hands in brackets, {@code w} or
 * {@code b} and any counters, and a move is its squares. To change that, subclass it and override {@link GridVariant#notation}.
 */
public class GridNotation implements Notation<GridBoard> {
    private static final Pattern HANDS = Pattern.compile("\\[([^\\[\\]]*)]$");

    private final GridVariant variant;

    public GridNotation(GridVariant variant) {
        this.variant = variant;
    }

    @Override
    public GridBoard readPosition(String text, Consumer<String> warnings) {
        String[] fields = text.strip().split("\\s+", -1);
        Matcher hands = HANDS.matcher(fields[0]);
        boolean statesHands = hasHands() && hands.find();
        int[] pieces = Placement.read(variant.layout(), statesHands ? text.replace(hands.group(), "") : text);
        int counters = variant.counters();
        if (fields.length != 2 + counters || !fields[1].matches("[wbWB]")) {
            String rest = counters == 0 ? "" : ", and then " + counters + " whole numbers";
            throw new BadPositionException(text, "after the ranks comes the side to move, w or b" + rest);
        }
        GridBoard board = new GridBoard(variant, fields[1].equalsIgnoreCase("w") ? Side.WHITE : Side.BLACK);
        for (int square = 0; square < pieces.length; square++) {
            board.set(square, pieces[square]);
        }
        for (char letter : (statesHands ? hands.group(1) : "").toCharArray()) {
            board.addToHand(handPiece(letter, text), 1);
        }
        for (int i = 0; i < counters; i++) {
            try {
                board.setCounter(i, Integer.parseInt(fields[2 + i]));
            } catch (NumberFormatException e) {
                throw new BadPositionException(text, "field " + (3 + i) + " must be a whole number");
            }
        }
        return board;
    }

    @Override
    public String writePosition(GridBoard board) {
        StringBuilder text = new StringBuilder(Placement.write(variant.layout(), board));
        if (hasHands()) {
            text.append(variant.layout().handPieces().stream()
                    .map(piece -> String.valueOf(letter(piece)).repeat(board.inHand(piece)))
                    .collect(Collectors.joining("", "[", "]")));
        }
        text.append(board.sideToMove() == Side.WHITE ? " w" : " b");
        for (int i = 0; i < variant.counters(); i++) {
            text.append(' ').append(board.counter(i));
        }
        return text.toString();
    }

    @Override
    public String writeMove(GridBoard board, long move) {
        Layout layout = variant.layout();
        StringBuilder text = new StringBuilder(GridMove.length(move) == 0 ? "pass" : "");
        int first = isDrop(move) ? 1 : 0;
        if (isDrop(move) && kindsOfHand(board.sideToMove()) > 1) {
            text.append(layout.name(GridMove.square(move, 0)));
        }
        for (int i = first; i < GridMove.length(move); i++) {
            text.append(i == first ? "" : "-").append(layout.name(GridMove.square(move, i)));
        }
        if (GridMove.choice(move) != Board.EMPTY) {
            text.append('=').append(letter(GridMove.choice(move)));
        }
        return text.toString();
    }

    /**
     * First tries the move made of the squares in the text, which avoids formatting every legal move. A text that
     * lacks only a move's last square, such as a piece to remove, stands for the moves that begin that way.
     */
    @Override
    public long readMove(GridBoard board, MoveList legal, String text) {
        long named = GridMove.packed(variant.layout().squaresNamedIn(text));
        if (legal.contains(named) && writeMove(board, named).equals(text)) {
            return named;
        }
        try {
            return Notation.super.readMove(board, legal, text);
        } catch (IllegalMoveException | MalformedMoveException e) {
            List<Long> completions = completions(board, legal, text);
            if (completions.size() > 1) {
                throw new AmbiguousMoveException(
                        text,
                        completions.stream().map(move -> writeMove(board, move)).toList());
            }
            return completions.stream().findFirst().orElseThrow(() -> explained(board, text, e));
        }
    }

    private MoveException explained(GridBoard board, String text, MoveException refusal) {
        List<Integer> named = variant.layout().squaresNamedIn(text);
        return named.isEmpty()
                ? refusal
                : variant.whyIllegal(board, named)
                        .<MoveException>map(why -> new IllegalMoveException(text, why))
                        .orElse(refusal);
    }

    @Override
    public List<Integer> route(GridBoard board, Layout layout, long move) {
        return IntStream.range(0, GridMove.length(move))
                .mapToObj(i -> GridMove.square(move, i))
                .toList();
    }

    /** Returns the moves that have one square more than a text in which a piece has arrived somewhere. */
    private List<Long> completions(GridBoard board, MoveList legal, String text) {
        List<Integer> named = variant.layout().squaresNamedIn(text);
        boolean hasArrived = named.size() > 1 || (named.size() == 1 && board.isFree(named.get(0)));
        // A subclass is promised only legal moves to write, and a beginning is none.
        GridNotation plain = new GridNotation(variant);
        String typed = withoutSeparators(text);
        return Arrays.stream(legal.toArray())
                .filter(move -> hasArrived && GridMove.length(move) > 1)
                .filter(move -> withoutSeparators(plain.writeMove(board, GridMove.beginning(move)))
                        .equalsIgnoreCase(typed))
                .boxed()
                .toList();
    }

    private static String withoutSeparators(String text) {
        return text.replaceAll("[-@/\\s]|x$", "");
    }

    private boolean hasHands() {
        return !variant.layout().handPieces().isEmpty();
    }

    private boolean isDrop(long move) {
        return GridMove.length(move) > 1 && variant.layout().handPiece(GridMove.square(move, 0)) != Board.EMPTY;
    }

    private long kindsOfHand(Side side) {
        return variant.layout().handPieces().stream()
                .filter(piece -> variant.layout().pieces().get(piece).side() == side)
                .count();
    }

    private int handPiece(char letter, String position) {
        return variant.layout().handPieces().stream()
                .filter(piece -> letter(piece) == letter)
                .findFirst()
                .orElseThrow(() -> new BadPositionException(position, "no hand can hold '" + letter + "'"));
    }

    private char letter(int piece) {
        return variant.layout().pieces().get(piece).letter();
    }
}
