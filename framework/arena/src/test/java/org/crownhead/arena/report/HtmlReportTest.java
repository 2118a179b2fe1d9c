package org.crownhead.arena.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.arena.Plans.quick;

import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchPlan;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
    @Test
    void namesStayTextAndThePageNeedsNothingElse() throws Exception {
        MatchPlan plan = quick().variants("russian", "turkish")
                .players("random:name=<script>'%s\"&", "random", "random")
                .build();
        String page = HtmlReport.of(Match.play(plan));
        assertThat(page)
                .contains("&#60;script&#62;&#39;%s&#34;&#38;", "Overall: 60 games", "turkish: 30 games", "Against")
                .doesNotContain("<script", "src=", "href=", "NaN", "Infinity");
        assertThat(page.lines().filter(line -> line.startsWith("<line class='interval'")))
                .hasSize(9);
    }
}
