package org.crownhead.chess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.Squares;
import org.crownhead.game.Position;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveException;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** What must hold in every position of random games of every variant on the orthodox board. */
class RandomGamesTest {
    private static final String NOISE = "abcdefgh12345678KQRBNPkqrnpxO0-+=#/:() .w♘";

    @Provide
    Arbitrary<ChessVariant> variants() {
        return Arbitraries.of(ChessGames.VARIANTS.all().stream()
                .filter(ChessVariant.class::isInstance)
                .map(ChessVariant.class::cast)
                .toList());
    }

    @Property(tries = 40, seed = "1")
    void fenReadsBackToTheSamePosition(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        playRandomGame(variant, seed, (position, legal) -> {
            List<String> warnings = new ArrayList<>();
            Position<ChessBoard> again = Position.read(variant, position.text(), warnings::add);
            assertThat(warnings).isEmpty();
            assertThat(again.text()).isEqualTo(position.text());
            assertThat(again.board().key()).isEqualTo(position.board().key());
            assertThat(legalMoves(again)).isEqualTo(legal);
            assertThat(again.countMoves()).isEqualTo(legal.length);
        });
    }

    @Property(tries = 24, seed = "2")
    void everyMoveReadsBackFromItsTextsAndItsClicks(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        playRandomGame(variant, seed, (position, legal) -> {
            MoveList listed = new MoveList();
            position.generate(listed);
            for (long move : legal) {
                assertThat(variant.notation().readMove(position.board(), listed, position.writeMove(move)))
                        .isEqualTo(move);
                assertThat(position.readMove(position.writeMove(move))).isEqualTo(move);
                assertThat(position.readMove(position.writeEngineMove(move))).isEqualTo(move);
                if (ChessMove.isCastling(move) || move == legal[0]) {
                    assertThat(position.continuations(position.route(move)).moves())
                            .contains(move);
                }
            }
        });
    }

    @Property(tries = 30, seed = "3")
    void unmakingRestoresEveryPositionOnACopyToo(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        Deque<String> states = new ArrayDeque<>();
        Position<ChessBoard> copy = playRandomGame(variant, seed, (position, legal) -> states.push(state(position)))
                .copy();
        while (!states.isEmpty()) {
            copy.board().unmake();
            assertThat(state(copy)).isEqualTo(states.pop());
        }
    }

    @Property(tries = 30, seed = "4")
    void mangledTextIsReadOrClearlyRefused(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        Random random = new Random(seed);
        playRandomGame(variant, seed, (position, legal) -> {
            long move = legal[random.nextInt(legal.length)];
            String text =
                    mangle(random.nextBoolean() ? position.writeMove(move) : position.writeEngineMove(move), random);
            try {
                assertThat(legal).contains(position.readMove(text));
            } catch (MoveException e) {
                assertThat(e.getMessage().contains("compulsory")
                                && !variant.orthodoxRules().hasCompulsoryCaptures())
                        .as("%s in %s", e.getMessage(), position)
                        .isFalse();
            }
            try {
                Position<ChessBoard> read = Position.read(variant, mangle(position.text(), random), warning -> {});
                assertThat(legalMoves(read)).hasSize(read.countMoves());
            } catch (BadPositionException e) {
                assertThat(e).hasMessageStartingWith("bad position");
            }
        });
    }

    @Property(tries = 30, seed = "9")
    void quickReadingNeverDiffersFromFullReading(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        Random random = new Random(seed);
        playRandomGame(variant, seed, (position, legal) -> {
            long move = legal[random.nextInt(legal.length)];
            MoveList listed = new MoveList();
            position.generate(listed);
            for (String written : List.of(position.writeMove(move), position.writeEngineMove(move))) {
                String text = mangle(written, random);
                variant.notation()
                        .readMoveQuickly(position.board(), variant.moveGenerator(), new MoveList(), text)
                        .ifPresent(quick -> assertThat(variant.notation().readMove(position.board(), listed, text))
                                .isEqualTo(quick));
            }
        });
    }

    @Property(tries = 24, seed = "5")
    void heuristicsAgreeWithPlayingEachMove(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        Heuristics<ChessBoard> heuristics = variant.heuristics();
        playRandomGame(variant, seed, (position, legal) -> {
            List<Long> tactical = new ArrayList<>();
            for (long move : legal) {
                boolean winsMaterial = playAndCompare(position, heuristics, move);
                boolean isTactical = heuristics.gain(position.board(), move) != 0;
                // A discovered check counts too, but is not looked for.
                assertThat(isTactical).isIn(winsMaterial, winsMaterial || nearsGoal(position, move));
                assertThat(heuristics.moveClass(position.board(), move)).isBetween(0, Heuristics.MOVE_CLASSES - 1);
                if (isTactical) {
                    tactical.add(move);
                }
            }
            if (!heuristics.isForcing(position.board())) {
                MoveList given = new MoveList();
                heuristics.generateTactical(position.board(), given);
                assertThat(Arrays.stream(given.toArray()).boxed()).containsExactlyInAnyOrderElementsOf(tactical);
            }
        });
    }

    @Property(tries = 20, seed = "6")
    void aNullMoveOnlyChangesTheSideToMove(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        Heuristics<ChessBoard> heuristics = variant.heuristics();
        playRandomGame(variant, seed, (position, legal) -> {
            String before = state(position);
            int[] pieces = position.pieces();
            Side mover = position.board().sideToMove();
            if (heuristics.tryNullMove(position.board())) {
                assertThat(position.pieces()).isEqualTo(pieces);
                assertThat(position.board().sideToMove()).isEqualTo(mover.opponent());
                assertThat(Position.read(variant, position.text(), warning -> {})
                                .board()
                                .key())
                        .isEqualTo(position.board().key());
                position.board().unmake();
            }
            assertThat(state(position)).isEqualTo(before);
        });
    }

    @Property(tries = 120, seed = "7")
    void everyGameEndsAndItsWinnerWasNeverRuledOut(@ForAll("variants") ChessVariant variant, @ForAll long seed) {
        Set<Side> candidates = EnumSet.allOf(Side.class);
        Position<ChessBoard> end = playRandomGame(
                variant,
                seed,
                (position, legal) ->
                        candidates.retainAll(position.possibleWinners().orElseThrow()));
        Side winner = end.outcome().orElseThrow().winner();
        assertThat(winner == null || candidates.contains(winner)).isTrue();
    }

    /** Plays a random game to its end, showing each position before a move, and returns the last. */
    private static Position<ChessBoard> playRandomGame(
            ChessVariant variant, long seed, BiConsumer<Position<ChessBoard>, long[]> visit) {
        Random random = new Random(seed);
        Position<ChessBoard> position = Position.start(variant, random);
        while (position.outcome().isEmpty()) {
            long[] legal = legalMoves(position);
            visit.accept(position, legal);
            position.board().make(legal[random.nextInt(legal.length)]);
        }
        return position;
    }

    /** Checks the squares that a move is said to change, and returns whether it captures or promotes. */
    private static boolean playAndCompare(Position<ChessBoard> position, Heuristics<ChessBoard> heuristics, long move) {
        int[] before = position.pieces();
        int[] said = new int[64];
        position.board().make(move);
        int[] after = position.pieces();
        int count = heuristics.changedSquares(position.board(), said);
        position.board().unmake();
        assertThat(Arrays.copyOf(said, count))
                .contains(IntStream.range(0, 64)
                        .filter(square -> before[square] != after[square])
                        .toArray());
        return countPieces(after) < countPieces(before)
                || (ChessPieces.role(before[ChessMove.from(move)]) == ChessPieces.PAWN
                        && Squares.rank(ChessMove.to(move)) % 7 == 0);
    }

    /** Returns whether a move gives a check that counts, or ends the game. */
    private static boolean nearsGoal(Position<ChessBoard> position, long move) {
        ChessBoard board = position.board();
        int mover = board.turn();
        int checks = board.checksGiven(mover);
        board.make(move);
        boolean nears = board.checksGiven(mover) > checks || position.countMoves() == 0;
        board.unmake();
        return nears;
    }

    private static long countPieces(int[] pieces) {
        return Arrays.stream(pieces).filter(piece -> piece != Board.EMPTY).count();
    }

    private static long[] legalMoves(Position<?> position) {
        MoveList moves = new MoveList();
        position.generate(moves);
        return moves.toArray();
    }

    private static String state(Position<?> position) {
        return position.text() + position.board().key() + position.claims();
    }

    private static String mangle(String text, Random random) {
        int at = random.nextInt(text.length());
        String noise = random.nextInt(4) == 0 ? "" : String.valueOf(NOISE.charAt(random.nextInt(NOISE.length())));
        return text.substring(0, at) + noise + text.substring(at + random.nextInt(2));
    }
}
