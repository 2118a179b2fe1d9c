package org.crownhead.cluster.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.crownhead.catalog.Variants;
import org.crownhead.cluster.config.ClusterSettings;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerSpecPolicyTest {
    private static final Variants VARIANTS = Variants.load();

    @TempDir
    Path weightsFolder;

    @TempDir
    Path elsewhere;

    private PlayerSpecPolicy policy;

    @BeforeEach
    void configureOneEngine(@TempDir Path temp) {
        ClusterSettings defaults = ClusterSettings.of(List.of("127.0.0.1:47500"));
        Map<String, PlayerSpec> engines = Map.of(
                "fish",
                PlayerSpec.parse("uci:cmd=/opt/fish,args=-q,option.Hash=8"),
                "bot",
                PlayerSpec.parse("script:cmd=python3,args=bot.py"),
                "dam",
                PlayerSpec.parse("dxp:port=27540"));
        policy = new PlayerSpecPolicy(
                new ClusterSettings(defaults.hosts(), engines, defaults.open()),
                new WeightsStore(weightsFolder, temp, VARIANTS));
    }

    @Test
    void engineComesFromTheWorkersSettingsWithTheMatchsOpenOptions() {
        assertThat(resolve("uci:cmd=fish,option.Hash=64,option.uci_elo=2000,depth=3,name=a\\,cmd=b"))
                .isEqualTo(Map.of(
                        "cmd", "/opt/fish",
                        "args", "-q",
                        "option.Hash", "64",
                        "option.uci_elo", "2000",
                        "depth", "3",
                        "name", "a,cmd=b"));
    }

    @Test
    void addressOfAnEngineComesFromTheWorkersSettings() {
        assertThat(resolve("dxp:cmd=dam,name=a")).isEqualTo(Map.of("port", "27540", "name", "a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "alphabeta:eval=material,level=2,without=a+b", "own:bias=-0.5,bold=true"})
    void harmlessSettingsPassUnchanged(String player) {
        assertThat(resolve(player))
                .containsAllEntriesOf(PlayerSpec.parse(player).values())
                .containsEntry("name", player);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uci:cmd=/opt/fish                      | does not name "/opt/fish"
            uci:cmd=fsih                           | did you mean fish?
            own:cmd=5                              | does not name "5"
            hub:cmd=fish                           | is a player uci, not hub
            uci:cmd=fish,args=1                    | cannot set args
            uci:cmd=fish,dir=1                     | cannot set dir
            uci:cmd=fish,option.Debug Log File=1   | does not list "option.Debug Log File"
            uci:cmd=fish,option.Hash=1\tquit       | control character
            script:cmd=python3                     | does not name "python3"
            script:cmd=bot,args=1                  | cannot set args
            script:cmd=bot,option.model=1          | does not list "option.model"
            dxp                                    | needs cmd=NAME
            dxp:port=27540                         | needs cmd=NAME
            dxp:cmd=dam,port=27541                 | cannot set port
            dxp:cmd=dam,host=1                     | cannot set host
            own:book=openings                      | does not list "book"
            alphabeta:eval=1                       | has the same weights
            """)
    void whatMightBeACommandOrAPathIsRefused(String player, String reason) {
        assertThatThrownBy(() -> resolve(player))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void weightsAreFoundByContentAndKeptFromLaterChanges() throws IOException {
        Files.writeString(weightsFolder.resolve("new.weights"), "others");
        Path copy = Files.writeString(weightsFolder.resolve("renamed"), "wanted");

        Path found = Path.of(resolve(remoteSpec("wanted")).get("eval"));
        Files.writeString(copy, "replaced");

        assertThat(found).hasContent("wanted");
    }

    @Test
    void weightsOfTheSameNameWithOtherContentAreRefused() throws IOException {
        Files.writeString(weightsFolder.resolve("new.weights"), "others");
        String player = remoteSpec("wanted");

        assertThatThrownBy(() -> resolve(player)).hasMessageContaining("copy the match's file there");
    }

    @Test
    void pathOfAFileInTheWeightsFolderIsRejected() throws IOException {
        Path file = Files.writeString(weightsFolder.resolve("new.weights"), "wanted");

        assertThatThrownBy(() -> resolve("alphabeta:eval=" + file)).isInstanceOf(BadInputException.class);
    }

    @Test
    void variantsWeightsAreComparedByHashAndNeverTakenForAFile() {
        String reference = WeightsStore.reference("russian", VARIANTS);

        assertThat(resolve("alphabeta:eval=" + reference)).containsEntry("eval", "variant:russian");
        assertThatThrownBy(() -> resolve("alphabeta:eval=" + reference.replace("russian", "turkish")))
                .hasMessage("the weights that ship with its turkish differ from the match's");
    }

    private String remoteSpec(String weights) throws IOException {
        Path file = Files.writeString(elsewhere.resolve("new.weights"), weights);
        return WeightsStore.withWeights(
                        PlayerSpec.parse("alphabeta:eval=" + file), eval -> WeightsStore.reference(eval, VARIANTS))
                .toString();
    }

    private Map<String, String> resolve(String player) {
        return policy.resolve(PlayerSpec.parse(player)).values();
    }
}
