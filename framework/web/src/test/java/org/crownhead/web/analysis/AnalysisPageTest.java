package org.crownhead.web.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.crownhead.web.browser.PageTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisPageTest extends PageTest {
    @TempDir
    private Path folder;

    @Test
    void markupInAFileShowsAsTextAndSurvivesADownloadWithANewVariation() throws IOException {
        String tag = "<img src=x onerror=alert(1)>";
        String comment = "<script>alert(2)</script><b>bold</b>";
        Path file = Files.writeString(
                folder.resolve("upload.pgn"), "[White \"" + tag + "\"]\n\n1. e4 {" + comment + "} e5 *\n");
        openOverAnotherVariant(file);
        browser.awaitText("#tags", tag);
        browser.awaitText("#moves", comment);
        assertThat(browser.all("main img, main script, #moves b")).isEmpty();
        browser.awaitPiece("white pawn", "d2");
        browser.click("d2", "d4");
        browser.awaitText(".variation", "1. d4");
        browser.reload();
        browser.awaitPiece("white pawn", "d4");
        browser.find("#tool-download").click();
        assertThat(browser.awaitDownload("upload.pgn")).contains(tag, comment, "(1. d4)");
    }

    @Test
    void aVariationWithANullMoveCanBeSteppedInto() throws IOException {
        Path file = Files.writeString(folder.resolve("threat.pgn"), "1. e4 e5 (1... -- 2. d4) *\n");
        openOverAnotherVariant(file);
        browser.awaitPiece("white pawn", "d2");
        browser.find(".variation button:last-of-type").click();
        browser.awaitPiece("white pawn", "d4");
    }

    @Test
    void aPastedPositionIsAnalysedLive() {
        browser.open(server.uri("/analysis.html#variant=chess"));
        browser.awaitPiece("white king", "e1");
        browser.find("#position textarea").clear();
        browser.find("#position textarea").sendKeys("1r6/8/8/8/8/6k1/8/6K1 b - - 0 1");
        browser.find("#position button").click();
        browser.awaitText("#score", "−M1");
        assertThat(browser.find("#gauge").getDomAttribute("style")).contains("--white: 0;");
        browser.find("#lines button").click();
        browser.awaitText("#effort", "Black wins (checkmate)");
    }

    @Test
    void aReloadKeepsTheOtherGamesOfAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("two.pgn"), "1. e4 *\n\n1. d4 *\n");
        openOverAnotherVariant(file);
        browser.awaitText("#moves", "e4");
        browser.reload();
        browser.awaitText("#moves", "e4");
        browser.find("#games option + option").click();
        browser.awaitText("#moves", "d4");
    }

    @Test
    void anAssumedEncodingIsNamedAndAnotherCanBeChosenForOneFile() throws IOException {
        Path file = Files.writeString(
                folder.resolve("old.pgn"), "[White \"Şahin, Çağrı\"]\n1. e4 *\n", Charset.forName("windows-1254"));
        openOverAnotherVariant(file);
        browser.awaitText("body", "assumed windows-1252 (if that is wrong, choose the encoding under Open");
        browser.find("#tool-open").click();
        browser.find("[name=encoding] [value=windows-1254]").click();
        browser.find("[type=file]").sendKeys(file.toString());
        browser.awaitText("#tags", "Şahin, Çağrı");
        assertThat(browser.find("[name=encoding]").getDomProperty("value")).isEmpty();
    }

    private void openOverAnotherVariant(Path file) {
        browser.open(server.uri("/analysis.html#variant=russian"));
        browser.awaitPiece("white man", "a1");
        browser.find("#tool-open").click();
        browser.find("[type=file]").sendKeys(file.toString());
    }
}
