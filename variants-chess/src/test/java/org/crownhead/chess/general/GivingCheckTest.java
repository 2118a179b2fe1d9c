package org.crownhead.chess.general;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import org.crownhead.chess.fairy.FairyLaws;
import org.crownhead.game.Position;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.VariantInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the checks that are found without making a move to those that making it shows. */
class GivingCheckTest {
    private static final int GAMES = 4;
    private static final int MAX_PLIES = 200;

    @ParameterizedTest
    @ValueSource(strings = {"crazyhouse", "capablanca", "grasshopper", "nightrider", "berolina"})
    void forbiddingCheckRemovesExactlyTheMovesThatGiveIt(String parent) {
        Position<?> free = start(parent, true);
        Position<?> forbidden = start(parent, false);
        SplittableRandom random = new SplittableRandom(1);
        int checks = 0;
        for (int game = 0; game < GAMES; game++) {
            checks += compareRandomGame(free.copy(), forbidden.copy(), random);
        }
        assertThat(checks).isPositive();
    }

    /** Returns how many checks were possible. */
    private static int compareRandomGame(Position<?> free, Position<?> forbidden, SplittableRandom random) {
        GeneralBoard board = (GeneralBoard) free.board();
        int checks = 0;
        for (int ply = 0; ply < MAX_PLIES; ply++) {
            List<Long> quiet = moves(free, move -> !isCheckAfter(board, move));
            assertThat(moves(free, move -> !board.moves().checks().givesCheck(move)))
                    .as(free::text)
                    .isEqualTo(quiet);
            assertThat(moves(forbidden, move -> true)).as(free::text).isEqualTo(quiet);
            checks += free.countMoves() - quiet.size();
            if (quiet.isEmpty()) {
                break;
            }
            long move = quiet.get(random.nextInt(quiet.size()));
            board.make(move);
            forbidden.board().make(move);
        }
        return checks;
    }

    private static boolean isCheckAfter(GeneralBoard board, long move) {
        board.make(move);
        boolean isCheck = board.isCheck();
        board.unmake();
        return isCheck;
    }

    private static Position<?> start(String parent, boolean allowsCheck) {
        String rules = """
                {"id": "test", "extends": "%s", "check": {"allowed": %b}, "stalemate": "loses"}""";
        return Position.start(FairyLaws.parse(rules.formatted(parent, allowsCheck))
                .variant(VariantInfo.of("test", "Test", "A test")));
    }

    private static List<Long> moves(Position<?> position, LongPredicate filter) {
        MoveList moves = new MoveList();
        position.generate(moves);
        return Arrays.stream(moves.toArray()).filter(filter).sorted().boxed().toList();
    }
}
