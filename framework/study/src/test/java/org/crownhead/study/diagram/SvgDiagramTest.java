package org.crownhead.study.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.crownhead.fixtures.Outside;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Side;
import org.crownhead.study.Records;
import org.crownhead.study.editor.RuleFileEditor;
import org.junit.jupiter.api.Test;

class SvgDiagramTest {
    @Test
    void everyVariantGivesWellFormedXmlWithEachOfItsPieces() throws Exception {
        for (Variant<?> variant : Records.VARIANTS.all()) {
            Game game = variant.newGame();
            long pieces = Arrays.stream(game.toPosition().pieces())
                    .filter(piece -> piece != Board.EMPTY)
                    .count();

            int drawn = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(
                            SvgDiagram.of(game, Side.WHITE).getBytes(UTF_8)))
                    .getElementsByTagName("use")
                    .getLength();

            assertThat(drawn)
                    .as(variant.info().id())
                    .isEqualTo(pieces + variant.layout().handPieces().size());
        }
    }

    @Test
    void itIsDrawnFromEitherSideWithTheTurnAndTheLastMove() {
        Game game = Records.VARIANTS.get("russian").newGame("W:Wa1:Bh8").play("a1-b2");

        assertThat(SvgDiagram.of(game, Side.WHITE))
                .contains("#piece0' x='100' y='600'", "translate(50 750)' fill='#e3d534'", ">Black to move<");
        assertThat(SvgDiagram.of(game, Side.BLACK)).contains("#piece0' x='600' y='100'");
    }

    @Test
    void aNameStaysText() {
        String file = "{\"id\": \"v\", \"extends\": \"chess\", \"name\": \"<b> & %s\"}";
        Variant<?> variant =
                new RuleFileEditor(Records.VARIANTS).read("v", file).variant();

        assertThat(SvgDiagram.of(variant.newGame(), Side.WHITE)).contains("<title>&lt;b&gt; &amp; %s: ");
    }

    @Test
    void itsColoursAreThoseOfTheWebBoard() throws IOException {
        String styles = Files.readString(
                Outside.checkout("framework/web/src/main/resources/org/crownhead/web/site/css/board.css"));

        assertThat(SvgDiagram.STYLES.values().stream()
                        .flatMap(style ->
                                Pattern.compile("#\\w{6}").matcher(style).results()))
                .isNotEmpty()
                .allSatisfy(colour -> assertThat(styles).contains(colour.group()));
    }
}
