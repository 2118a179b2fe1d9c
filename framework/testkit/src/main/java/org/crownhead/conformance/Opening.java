package org.crownhead.conformance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;

/**
 * A line as text, the way in which a user gives one and is shown one.
 *
 * @param position where it begins, unless that is the variant's usual start
 * @param moves the moves of both sides in turn
 */
record Opening(Optional<String> position, List<String> moves) {
    static final Opening NONE = new Opening(Optional.empty(), List.of());

    /** Writes a line, without making its last move, which may be the one that throws. */
    static Opening of(Line line, Progress progress) {
        Position<?> position = line.start().get();
        Optional<String> start = Optional.of(position.text())
                .filter(text -> !text.equals(Position.start(position.variant()).text()));
        List<String> moves = new ArrayList<>();
        for (long move : line.moves()) {
            moves.add(position.writeMove(move));
            if (moves.size() < line.length()) {
                position.board().make(move);
                progress.visit(0);
            }
        }
        return new Opening(start, List.copyOf(moves));
    }

    Supplier<Position<?>> start(Variant<?> variant) {
        return () ->
                position.isPresent() ? Position.read(variant, position.get(), warning -> {}) : Position.start(variant);
    }

    /** Reads the line, again without making its last move. */
    Line read(Variant<?> variant, Progress progress) {
        List<Long> codes = new ArrayList<>();
        progress.moveTo(new Line(start(variant), codes), Integer.MAX_VALUE);
        Position<?> board = start(variant).get();
        for (String text : moves) {
            // The variant's own readMove may be what is broken, so it is only asked about text that it did not write.
            long move = Arrays.stream(Walk.movesOf(board, progress))
                    .filter(legal -> text.equals(board.writeMove(legal)))
                    .findFirst()
                    .orElseGet(() -> board.readMove(text));
            codes.add(move);
            if (codes.size() < moves.size()) {
                board.board().make(move);
            }
        }
        return new Line(start(variant), List.copyOf(codes));
    }

    /** Returns the options of {@code crownhead check} that begin here. */
    List<String> options() {
        List<String> options = new ArrayList<>();
        position.ifPresent(text -> options.addAll(List.of("--position", text)));
        if (!moves.isEmpty()) {
            options.addAll(List.of("--moves", String.join(" ", moves)));
        }
        return options;
    }
}
