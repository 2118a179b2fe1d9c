package org.crownhead.study.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Setup;
import org.crownhead.spi.Side;
import org.crownhead.study.Records;
import org.junit.jupiter.api.Test;

class EditedPositionTest {
    @Test
    void thePiecesOfAGameSetUpItsPositionInEveryVariant() {
        Random random = new Random(1);
        for (Variant<?> variant : Records.VARIANTS.all()) {
            Game game = variant.newGame();
            assertThat(edit(game).text()).isEqualTo(game.position());
            while (game.plies() < 31 && !game.isOver()) {
                game = game.play(
                        game.legalMoves().get(random.nextInt(game.legalMoves().size())));
            }

            EditedPosition edited = edit(game);

            assertThat(edited.problem()).as(game.toString()).isNull();
            assertThat(EditedPosition.setupOf(variant.newGame(edited.text()).toPosition()))
                    .isEqualTo(EditedPosition.setupOf(game.toPosition()));
        }
    }

    @Test
    void castlingIsAllowedWhereKingAndRookAreAtHome() {
        EditedPosition edited = edit(Records.VARIANTS.get("chess").newGame("r3k3/8/8/8/8/8/8/1R2K2R b - - 9 40"));

        assertThat(edited).isEqualTo(new EditedPosition("r3k3/8/8/8/8/8/8/1R2K2R b Kq - 0 1", null, List.of()));
    }

    @Test
    void theRightsAndCountersOfTheBasisAreKept() {
        Position<?> basis = Records.VARIANTS
                .get("chess")
                .newGame("r3k3/8/8/8/8/8/8/4K2R b K - 9 40")
                .toPosition();

        assertThat(EditedPosition.of(basis, EditedPosition.setupOf(basis)).text())
                .isEqualTo(basis.text());
    }

    @Test
    void anIllegalPositionHasItsReasonAndItsText() {
        assertThat(withOnly("chess", 'K', "e1"))
                .isEqualTo(new EditedPosition("8/8/8/8/8/8/8/4K3 w KQkq - 0 1", "Black has no king", List.of()));
    }

    @Test
    void aManOnItsLastRowIsCrownedAndThatIsSaid() {
        EditedPosition edited = withOnly("russian", 'w', "b8");

        assertThat(edited.text()).isEqualTo("W:WKb8:B");
        assertThat(edited.repairs()).containsExactly("White's man on b8 is on its last row, so it is a king");
    }

    private static EditedPosition edit(Game game) {
        return EditedPosition.of(Position.start(game.variant()), EditedPosition.setupOf(game.toPosition()));
    }

    private static EditedPosition withOnly(String id, char letter, String square) {
        Variant<?> variant = Records.VARIANTS.get(id);
        Layout layout = variant.layout();
        List<Integer> pieces = new ArrayList<>(Collections.nCopies(layout.squares(), Board.EMPTY));
        pieces.set(
                layout.square(square),
                layout.pieces().stream().map(Piece::letter).toList().indexOf(letter));
        return EditedPosition.of(
                Position.start(variant),
                new Setup(pieces, Collections.nCopies(layout.pieces().size(), 0), Side.WHITE));
    }
}
