package org.crownhead.web.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.crownhead.drawing.DiscSvg;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;
import org.crownhead.web.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GalleryRoutesTest {
    @AutoClose
    private static final TestServer SERVER = new TestServer();

    @Test
    void everyVariantIsInTheGalleryWithAPictureForEachPiece() {
        JsonNode gallery = SERVER.get("/api/variants").json();
        assertThat(gallery).hasSameSizeAs(TestServer.VARIANTS.all());
        assertThat(gallery.findValuesAsText("art"))
                .isNotEmpty()
                .allSatisfy(art -> assertThat(SERVER.get(art).body()).contains("<svg"));
        assertThat(SERVER.get("/api/variants/reversi/pieces/2").error(404)).isEqualTo("reversi has no piece 2");
    }

    @Test
    void noTwoGamesHaveOnePictureAndEachShowsWhatSetsItApart() {
        Map<String, String> covers = new HashMap<>();
        for (JsonNode variant : SERVER.get("/api/variants").json()) {
            JsonNode cover = variant.get("cover").isNull()
                    ? variant.at("/picture/pieces")
                    : variant.at("/illustrations/" + variant.get("cover") + "/caption");
            covers.put(variant.get("id").asText(), variant.get("width") + cover.asText());
        }
        assertThat(covers.values()).doesNotHaveDuplicates();
        assertThat(covers.get("kingofthehill")).contains("Bring a king to d4");
        assertThat(covers.get("threecheck")).contains("Give 3 checks");
        assertThat(covers.get("atomic")).contains("explodes");
        assertThat(covers.get("giveaway")).contains("castle");
        assertThat(covers.get("armenian")).contains("eight directions");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess       | En passant              | true  | 0 | 1
            atomic      | A capture explodes      | true  | 0 | 3
            racingkings | No move may give check  | false | 0 | 0
            shatranj    | The alfil               | true  | 4 | 0
            grasshopper | The grasshopper         | true  | 3 | 0
            italian     | A man may never capture | false | 0 | 0
            frisian     | A man also captures     | true  | 0 | 1
            killer      | A king captures         | true  | 1 | 0
            russian     | A man that reaches      | true  | 0 | 2
            """)
    void anUnusualRuleIsDrawnAsTheRulesPlayIt(String id, String caption, boolean allowed, int dots, int victims) {
        Variant<?> variant = TestServer.VARIANTS.get(id);
        assertThat(variant.illustrations())
                .filteredOn(illustration -> illustration.caption().startsWith(caption))
                .map(illustration -> IllustrationJson.of(variant, illustration))
                .extracting(it ->
                        List.of(it.allowed(), it.next().size(), it.victims().size()))
                .containsExactly(List.of(allowed, dots, victims));
    }

    @Test
    void anIllustrationThatTheRulesContradictIsRefused() {
        Variant<?> chess = TestServer.VARIANTS.get("chess");
        Illustration wrong = Illustration.of(
                "Three squares.", chess.newGame().position(), chess.layout().squaresNamedIn("e2e5"));
        assertThatThrownBy(() -> IllustrationJson.of(chess, wrong)).hasMessageContaining("Three squares.");
    }

    @Test
    void aDiscIsLetteredOnlyWhereItsSideHasSeveralKindsAndNeverWithMarkup() {
        List<Piece> pieces = List.of(
                new Piece(Side.WHITE, "wedge", '<'),
                new Piece(Side.WHITE, "man", 'M'),
                new Piece(Side.BLACK, "man", 'm'));
        assertThat(DiscSvg.of(pieces.get(0), pieces)).contains(">&#60;</text>");
        assertThat(DiscSvg.of(pieces.get(2), pieces)).contains("\"></text>");
    }
}
