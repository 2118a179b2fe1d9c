package org.crownhead.cli.inspect;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.console.ColourMode;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.Diagram;
import org.crownhead.cli.console.Paragraph;
import org.crownhead.cli.options.JsonOption;
import org.crownhead.cli.options.PositionOptions;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.play.json.HandsJson;
import org.crownhead.play.json.StateJson;
import org.crownhead.spi.Side;
import org.crownhead.study.diagram.SvgDiagram;
import org.crownhead.text.Printable;
import org.crownhead.text.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code show}: a position's board, legal moves and state. */
@Command(
        name = "show",
        description = "Show the board, the legal moves and the state of the game.",
        footer = {"", "Example: crownhead show chess --moves \"e4 e5\""})
final class ShowCommand implements Runnable {
    private final Provider<Variants> variants;
    private final Console console;

    @Parameters(paramLabel = "VARIANT", description = "The game; `variants` lists them.")
    private String id;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also write a diagram for print.")
    private @Nullable Path svg;

    @Option(names = "--flip", description = "Draw the board from Black's side.")
    private boolean flip;

    @Spec
    private CommandSpec spec;

    @Mixin
    private PositionOptions start;

    @Mixin
    private JsonOption json;

    @Inject
    ShowCommand(Provider<Variants> variants, Console console) {
        this.variants = variants;
        this.console = console;
    }

    record ShowJson(
            String variant,
            String position,
            String turn,
            List<String> moves,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Map<String, Integer>> hands,
            @JsonUnwrapped StateJson state) {}

    @Override
    public void run() {
        Game game = start.game(variants.get().get(id));
        List<String> moves = game.legalMoves().stream().map(Move::text).toList();
        Side bottom = flip ? Side.BLACK : Side.WHITE;
        if (svg != null) {
            writeDiagram(svg, SvgDiagram.of(game, bottom));
        }
        if (json.isSet()) {
            json.print(new ShowJson(
                    game.variant().info().id(),
                    game.position(),
                    game.turn().id(),
                    moves,
                    HandsJson.of(game),
                    StateJson.of(game.toPosition())));
            return;
        }
        PrintWriter out = console.out();
        new Diagram(game, ColourMode.of(console), bottom).lines().forEach(out::println);
        out.println();
        out.println("Position: " + game.position());
        game.standing().map(Printable::line).ifPresent(out::println);
        if (game.isOver()) {
            out.println(game.outcome().orElseThrow());
            return;
        }
        out.println(game.turn() + " to move");
        out.println(Paragraph.wrap("Moves (" + moves.size() + "): ", String.join(" ", moves)));
        game.claims().forEach(claim -> out.println("A draw may be claimed: " + claim.replace('-', ' ')));
    }

    private void writeDiagram(Path file, String diagram) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw new ParameterException(spec.commandLine(), "--svg writes a diagram, so its name must end in .svg");
        }
        TextFiles.replace(file, diagram);
        console.err().println("Wrote " + file);
    }
}
