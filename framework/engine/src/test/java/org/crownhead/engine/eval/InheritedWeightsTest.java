package org.crownhead.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.engine.TestPlayers.VARIANTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.MoveList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InheritedWeightsTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "russian | 'extends': 'russian'",
                "turkish | 'extends': 'turkish'",
                "poddavki | 'extends': 'poddavki'",
                "russian | 'extends': 'poddavki', 'noMove': 'loses'"
            })
    void derivedGameEvaluatesAsItsNearestAncestorWithTheSameAim(String ancestor, String keys) throws IOException {
        Variant<?> derived = derive(keys);
        Position<?> position = Position.start(derived);
        Random random = new Random(1);
        MoveList moves = new MoveList();
        for (int ply = 0; ply < 60 && position.countMoves() > 0; ply++) {
            assertThat(score(derived, position.text())).isEqualTo(score(VARIANTS.get(ancestor), position.text()));
            position.generate(moves);
            position.board().make(moves.get(random.nextInt(moves.size())));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"'extends': 'turkish', 'noMove': 'wins'", "'extends': 'russian', 'board': {'width': 6}"})
    void weightsAreNotInheritedAcrossAimsOrBoards(String keys) throws IOException {
        assertThat(ShippedWeights.of(derive(keys))).isEmpty();
    }

    @Test
    void onAWiderGridPiecesAreJudgedAsTheyAreAtTheSameEdge() throws IOException {
        Variant<?> turkish = VARIANTS.get("turkish");
        Variant<?> wider = derive("'extends': 'turkish', 'board': {'width': 10}");

        assertThat(score(wider, "W:Wa2,b3,Kc1:Bb6,d7")).isEqualTo(score(turkish, "W:Wa2,b3,Kc1:Bb6,d7"));
        assertThat(score(wider, "W:Wj2,i3,Kh1:Bi6,g7")).isEqualTo(score(turkish, "W:Wh2,g3,Kf1:Bg6,e7"));
    }

    @Test
    void pieceOfAnotherValueDiffersByThatValue() throws IOException {
        Variant<?> russian = VARIANTS.get("russian");
        Variant<?> shortKings = derive("'extends': 'russian', 'kings': {'flying': false}");
        String position = "W:Wa1,Kc3:Bh6,h8";
        int king = Position.read(russian, position, warning -> {})
                .board()
                .pieceAt(russian.layout().square("c3"));

        assertThat(score(russian, position) - score(shortKings, position))
                .isPositive()
                .isEqualTo(russian.heuristics().pieceValue(king)
                        - shortKings.heuristics().pieceValue(king));
    }

    @Test
    void variantNamedAsEvalLendsItsWeightsAsAParentDoes() throws IOException {
        Variant<?> derived = derive("'extends': 'russian', 'kings': {'flying': false}");
        WeightsFile lent = WeightsSource.named("Russian", Optional.empty())
                .weightsFor(derived)
                .orElseThrow();

        assertThat(lent.toBytes())
                .isEqualTo(ShippedWeights.of(derived).orElseThrow().toBytes());
        assertThatThrownBy(() -> Evaluations.named(Optional.of("international"), derived))
                .hasMessage("eval=international: international is played on another board than derived");
    }

    @Test
    void playersShareAFilesNetworkUntilItIsReplaced() {
        Variant<?> russian = VARIANTS.get("russian");
        Path file = folder.resolve("r.weights");
        Optional<String> name = Optional.of(file.toString());
        WeightsFile weights = ShippedWeights.of(russian).orElseThrow();
        weights.write(file);
        assertThat(Evaluations.named(name, russian)).isSameAs(Evaluations.named(name, russian));

        weights.withSearchSettings(Map.of("margin", 7)).write(file);

        assertThat(Evaluations.named(name, russian).searchSettings()).containsOnlyKeys("margin");
    }

    private Variant<?> derive(String keys) throws IOException {
        String text = ("{'id': 'derived', " + keys + "}").replace('\'', '"');
        return Variants.load(Files.writeString(folder.resolve("derived.json"), text))
                .get("derived");
    }

    private static int score(Variant<?> variant, String position) {
        return Evaluations.named(Optional.empty(), variant)
                .newEvaluator(variant.newGame(position).toPosition())
                .score(1);
    }
}
