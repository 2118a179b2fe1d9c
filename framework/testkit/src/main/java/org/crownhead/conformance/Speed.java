package org.crownhead.conformance;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Rules;

/**
 * How fast a variant plays random games on one thread. Each move is generated with all the others of its position,
 * made, adjudicated, and in the end taken back.
 *
 * @param movesPerSecond the moves played in a second
 * @param movesPerGame the mean length of a game
 * @param bytesPerMove the memory allocated for each, which should be none
 */
public record Speed(long movesPerSecond, double movesPerGame, double bytesPerMove) {
    /** Warms the variant up for as long as it then measures it. Returns nothing if the variant throws or hangs. */
    public static Optional<Speed> of(Variant<?> variant, Duration time) {
        Progress progress = new Progress(new Line(() -> Position.start(variant), List.of()));
        return new Watchdog(progress, Conformance.PATIENCE).ask(() -> {
            Runner<?> runner = new Runner<>(variant, progress);
            runner.measure(time);
            return runner.measure(time);
        });
    }

    private static final class Runner<B extends Board> {
        private final B board;
        private final MoveGenerator<B> generator;
        private final Rules<B> rules;
        private final Progress progress;
        private final MoveList moves = new MoveList();
        private final SplittableRandom random = new SplittableRandom(Conformance.DEFAULT_SEED);

        Runner(Variant<B> variant, Progress progress) {
            this.board = variant.newBoard();
            this.generator = variant.moveGenerator();
            this.rules = variant.rules();
            this.progress = progress;
        }

        Speed measure(Duration time) {
            ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            long bytes = threads.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            long played = 0;
            long games = 0;
            long elapsed;
            do {
                played += playGame();
                games++;
                progress.visit(0);
                elapsed = System.nanoTime() - start;
            } while (elapsed <= time.toNanos());
            bytes = threads.getCurrentThreadAllocatedBytes() - bytes;
            return new Speed(
                    Math.round(played * 1e9 / elapsed), (double) played / games, (double) bytes / Math.max(1, played));
        }

        private int playGame() {
            int plies = 0;
            while (plies < RulesChecks.ENDLESS && rules.adjudicate(board) == null) {
                moves.clear();
                generator.generate(board, moves);
                if (moves.isEmpty()) {
                    break;
                }
                board.make(moves.get(random.nextInt(moves.size())));
                plies++;
            }
            for (int ply = 0; ply < plies; ply++) {
                board.unmake();
            }
            return plies;
        }
    }
}
