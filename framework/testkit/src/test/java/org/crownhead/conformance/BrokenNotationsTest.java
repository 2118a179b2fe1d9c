package org.crownhead.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.conformance.Faults.caught;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.crownhead.grid.GridMove;
import org.crownhead.spi.Alphabet;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.junit.jupiter.api.Test;

class BrokenNotationsTest {
    @Test
    void positionThatLosesTheSideToMove() {
        caught(Check.POSITION_TEXT, "differs in the side to move", new Breakable() {
            @Override
            public String writePosition(Shell board) {
                return super.writePosition(board).replace(" b", " w");
            }
        });
    }

    @Test
    void positionReaderThatCrashesOnNonsense() {
        caught(Check.POSITION_TEXT, "must refuse \"\" with a BadPositionException", new Breakable() {
            @Override
            public Shell readPosition(String text, Consumer<String> warnings) {
                return super.readPosition(text.charAt(0) + text.substring(1), warnings);
            }
        });
    }

    @Test
    void twoMovesWithOneText() {
        caught(Check.MOVE_TEXT, "writes two moves as b1", new Breakable() {
            @Override
            public String writeMove(Shell board, long move) {
                return layout().name(GridMove.square(move, 1));
            }
        });
    }

    @Test
    void signThatGameFilesReserve() {
        Finding finding = caught(Check.MOVE_TEXT, "game files reserve", new Breakable() {
            @Override
            public String writeEngineMove(Shell board, long move) {
                return writeMove(board, move) + (captures(board.grid, move) ? "!" : "");
            }
        });

        assertThat(finding.moves()).hasSize(2);
    }

    @Test
    void textThatReadsBackAsAnotherMove() {
        caught(Check.MOVE_TEXT, "reads back as", new Breakable() {
            @Override
            public long readMove(Shell board, MoveList legal, String text) {
                return legal.get(0);
            }
        });
    }

    @Test
    void routeOffTheBoard() {
        caught(Check.ROUTES, "square 12", new Breakable() {
            @Override
            public List<Integer> route(Shell board, Layout layout, long move) {
                return List.of(layout.squares());
            }
        });
    }

    @Test
    void routeThatCannotBeClicked() {
        caught(Check.ROUTES, "does not enter", new Breakable() {
            @Override
            public Continuations continuations(Shell board, Layout layout, MoveList legal, List<Integer> clicked) {
                return new Continuations(
                        super.continuations(board, layout, legal, clicked).squares(), List.of());
            }
        });
    }

    @Test
    void offerThatLeadsNowhere() {
        caught(Check.ROUTES, "leads to no move", new Breakable() {
            @Override
            public Continuations continuations(Shell board, Layout layout, MoveList legal, List<Integer> clicked) {
                return clicked.isEmpty()
                        ? new Continuations(
                                IntStream.range(0, layout.squares()).boxed().toList(), List.of())
                        : super.continuations(board, layout, legal, clicked);
            }
        });
    }

    @Test
    void tagThatNamesNoVariant() {
        caught(Check.FILING, "neither the id nor an alias", new Duel() {
            @Override
            public Filing filing() {
                return super.filing().withTagName("The Duel");
            }
        });
    }

    @Test
    void lettersThatDoNotReadBack() {
        caught(Check.FILING, "in the letters of xx", new Duel() {
            @Override
            public Filing filing() {
                return super.filing().withAlphabets(List.of(new Alphabet("xx", List.of("G"), List.of("a"))));
            }
        });
    }
}
