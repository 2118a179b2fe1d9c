package org.crownhead.draughts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.draughts.DraughtsGames.variant;

import org.crownhead.draughts.board.DraughtsBoard;
import org.crownhead.game.Position;
import org.crownhead.spi.MoveList;
import org.junit.jupiter.api.Test;

class CaptureCacheTest {
    private static final String MANY_ROUTES = "W:WKf2,Kg5,Kc1:BKh5,Ka3,Kf4,Kd3,Ke1,Kd8,Ke6,Kg3,Kg4,Kb1,Ke3,Ke8,Kg1,"
            + "Kd2,Kf8,Kc5,Kb3,Kg7,Kh7,Kc3,Ke4,Kb2,Ka7,Kf7";

    @Test
    void slowPositionIsGeneratedOnceForABoardAndAllItsCopies() {
        Position<DraughtsBoard> position = read(MANY_ROUTES);
        Position<DraughtsBoard> copy = position.copy();
        MoveList generated = new MoveList();
        MoveList cached = new MoveList();

        position.generate(generated);

        assertThat(copy.board().captures().beginFor(copy.board())).isFalse();
        copy.generate(cached);
        assertThat(cached.toArray()).hasSize(59).isEqualTo(generated.toArray());
    }

    @Test
    void quickPositionIsNotKept() {
        Position<DraughtsBoard> position = read("W:WKa1:Ba3,c5");

        assertThat(position.countMoves()).isPositive();

        DraughtsBoard copy = position.board().copy();
        assertThat(copy.captures().beginFor(copy)).isTrue();
    }

    private static Position<DraughtsBoard> read(String fen) {
        return Position.read(variant("armenian"), fen, warning -> {});
    }
}
