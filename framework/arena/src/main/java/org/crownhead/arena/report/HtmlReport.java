package org.crownhead.arena.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.stats.Standings;
import org.crownhead.arena.stats.Summary;

/** Writes a match's results as one page that needs no script and no other file. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String of(MatchResults results) {
        List<String> names = results.plan().names();
        String title = names.size() == 2 ? String.join(" against ", names) : "Match of " + names.size() + " players";
        Html html = new Html()
                .add("<!DOCTYPE html><html lang='en'><head><meta charset='utf-8'>")
                .add("<meta name='viewport' content='width=device-width, initial-scale=1'>")
                .add(
                        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">")
                .add("<title>%s</title>", title)
                .add("<style>" + style() + "</style></head><body><main>")
                .add("<h1>%s</h1>", title);
        Terms.of(results.plan()).forEach(line -> html.add("<p class='note'>%s</p>", line));
        Terms.outcome(results.progress()).forEach(line -> html.add("<p class='verdict'>%s</p>", line));

        Map<String, Standings> sections = sections(results.summary());
        html.add("<h2>Elo</h2>");
        new EloPlot(sections, names).drawOn(html);
        html.add("<p class='note'>%s</p>", Grid.legend(results.summary().overall()));
        sections.forEach((name, standings) -> {
            html.add("<h2>%s</h2>", Grid.heading(name, standings));
            Grid.of(standings).forEach(grid -> table(html, grid));
            Grid.notes(standings).forEach(note -> html.add("<p class='note'>%s</p>", note));
        });
        return html.add("</main></body></html>").toString();
    }

    private static Map<String, Standings> sections(Summary summary) {
        Map<String, Standings> sections = new LinkedHashMap<>();
        if (summary.variants().size() > 1) {
            sections.put("Overall", summary.overall());
        }
        sections.putAll(summary.variants());
        return sections;
    }

    private static void table(Html html, Grid grid) {
        html.add("<div class='scroll'><table>");
        for (int row = 0; row < grid.rows().size(); row++) {
            html.add("<tr>");
            for (int column = 0; column < grid.alignment().length(); column++) {
                html.add(
                        row == 0 ? "<th scope='col' class='%s'>%s</th>" : "<td class='%s'>%s</td>",
                        grid.alignment().charAt(column) == '<' ? "text" : "number",
                        grid.rows().get(row).get(column));
            }
            html.add("</tr>");
        }
        html.add("</table></div>");
    }

    private static String style() {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
