package org.crownhead.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.conformance.ConformanceAssertions.assertCaught;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.crownhead.grid.GridBoard;
import org.crownhead.grid.GridMove;
import org.crownhead.spi.Explanation;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;

class BrokenRulesTest {
    @Test
    void gameWithoutMovesOrOutcome() {
        assertCaught(Check.OUTCOMES, "outcome returned null", new Duel() {
            @Override
            public Outcome outcome(GridBoard board) {
                return null;
            }
        });
    }

    @Test
    void reasonThatScriptsCannotRelyOn() {
        assertCaught(Check.OUTCOMES, "\"Fifty moves\"", new Duel() {
            @Override
            public List<String> claims(GridBoard board) {
                return List.of("Fifty moves");
            }
        });
    }

    @Test
    void standingOfSeveralLines() {
        assertCaught(Check.OUTCOMES, "standing must be one line", new Duel() {
            @Override
            public Optional<String> standing(GridBoard board) {
                return Optional.of("White 1\nBlack 2");
            }
        });
    }

    @Test
    void explanationOfASquareOffTheBoard() {
        assertCaught(Check.OUTCOMES, "a square that the board lacks", new Duel() {
            @Override
            public Optional<Explanation> explainOutcome(GridBoard board, Outcome outcome) {
                return Optional.of(new Explanation("It is over.", List.of(-1)));
            }
        });
    }

    @Test
    void drawInAGameThatAllowsNone() {
        assertCaught(Check.OUTCOMES, "allowsDraws is false", new Duel() {
            @Override
            public Outcome outcome(GridBoard board) {
                return Outcome.draw("no-moves");
            }

            @Override
            public boolean allowsDraws() {
                return false;
            }
        });
    }

    @Test
    void threatToAnEmptySquare() {
        assertCaught(Check.OUTCOMES, "where no piece stands", new Duel() {
            @Override
            public List<Integer> threatened(GridBoard board) {
                return List.of(0);
            }
        });
    }

    @Test
    void playersWhoCanRepeatThemselvesForEver() {
        Finding finding = assertCaught(Check.ENDING, "repeated for ever", new Duel() {
            @Override
            public Outcome adjudicate(GridBoard board) {
                return null;
            }
        });

        assertThat(finding.moves()).hasSize(4);
    }

    @Test
    void gameThatGoesOnWithoutRepeating() {
        Duel counting = new Duel() {
            @Override
            protected int counters() {
                return 1;
            }

            @Override
            public void generate(GridBoard board, MoveList moves) {
                moves.add(GridMove.PASS);
            }

            @Override
            protected void play(GridBoard board, long move) {
                board.setCounter(0, board.counter(0) + 1);
            }

            @Override
            public Outcome adjudicate(GridBoard board) {
                return null;
            }
        };

        Finding finding = assertCaught(
                Check.ENDING,
                "not over after 10000 plies",
                Conformance.of(counting).withGames(1));

        assertThat(finding.command()).isEqualTo("crownhead check duel --seed 1 --games 1");
        assertThat(finding.lines().get(1)).endsWith("pass and 9940 more");
    }

    @Test
    void winnerWhoWasRuledOut() {
        assertCaught(Check.WINNERS, "Black, who", new Duel() {
            @Override
            public Optional<Set<Side>> possibleWinners(GridBoard board) {
                return Optional.of(board.count(1) < 2 ? Set.of(Side.WHITE) : Set.of(Side.values()));
            }
        });
    }

    @Test
    void gameWronglyCalledDead() {
        assertCaught(Check.WINNERS, "who can still win", new Duel() {
            @Override
            public Optional<Set<Side>> possibleWinners(GridBoard board) {
                return Optional.of(board.count(0) + board.count(1) < 4 ? Set.of() : Set.of(Side.values()));
            }
        });
    }

    @Test
    void tacticalMoveThatIsNotLegal() {
        assertCaught(Check.HEURISTICS, "a move that generate does not", new Duel() {
            @Override
            public void generateTactical(GridBoard board, MoveList moves) {
                moves.add(GridMove.PASS);
            }
        });
    }

    @Test
    void tacticalMoveThatIsQuiet() {
        assertCaught(Check.HEURISTICS, "generateTactical gives a1-b1, which neither", new Duel() {
            @Override
            public void generateTactical(GridBoard board, MoveList moves) {
                generate(board, moves);
            }
        });
    }

    @Test
    void forcingLineWithoutEnd() {
        assertCaught(Check.HEURISTICS, "such lines must end soon", new Duel() {
            @Override
            public boolean isForcing(GridBoard board) {
                return true;
            }

            @Override
            public void generate(GridBoard board, MoveList moves) {
                moves.add(GridMove.PASS);
            }

            @Override
            protected void play(GridBoard board, long move) {}
        });
    }

    @Test
    void gainForAQuietMove() {
        assertCaught(Check.HEURISTICS, "gain is above 0", new Duel() {
            @Override
            public int gain(GridBoard board, long move) {
                return 1;
            }
        });
    }

    @Test
    void riskBelowZero() {
        assertCaught(Check.HEURISTICS, "risk is below 0", new Duel() {
            @Override
            public int risk(GridBoard board, long move) {
                return -1;
            }
        });
    }

    @Test
    void moveClassOutOfRange() {
        assertCaught(Check.HEURISTICS, "moveClass gives", new Duel() {
            @Override
            public int moveClass(GridBoard board, long move) {
                return MOVE_CLASSES;
            }
        });
    }

    @Test
    void pieceWithoutAValue() {
        assertCaught(Check.HEURISTICS, "IndexOutOfBounds", new Duel() {
            @Override
            public int pieceValue(int piece) {
                return List.of(UNIT).get(piece);
            }
        });
    }

    @Test
    void tallyOutOfRange() {
        assertCaught(Check.HEURISTICS, "tally gives 2", new Duel() {
            @Override
            public int tally(GridBoard board, Side side) {
                return board.count(side.ordinal());
            }
        });
    }

    @Test
    void drawThatNobodyCouldClaim() {
        assertCaught(Check.HEURISTICS, "isAsGoodAsDrawn", new Duel() {
            @Override
            public boolean isAsGoodAsDrawn(GridBoard board) {
                return board.count(0) == 1;
            }
        });
    }

    @Test
    void nullMoveThatKeepsTheTurn() {
        assertCaught(Check.HEURISTICS, "did not hand the turn over", new Duel() {
            @Override
            public boolean tryNullMove(GridBoard board) {
                return true;
            }
        });
    }

    @Test
    void changedSquareLeftOut() {
        assertCaught(Check.HEURISTICS, "changedSquares leaves out b1", new OverridableVariant() {
            @Override
            public int changedSquares(OverridableBoard board, int[] squares) {
                squares[0] = 0;
                return 1;
            }
        });
    }

    @Test
    void queryThatChangesTheBoard() {
        assertCaught(Check.HEURISTICS, "changed it", new Duel() {
            @Override
            public int tally(GridBoard board, Side side) {
                board.set("b2", 0);
                return 0;
            }
        });
    }
}
