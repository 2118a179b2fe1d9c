// Has the server play a rule file's game against itself, and shows what that finds. Closing the dialog stops it.

import { showFailure } from "../page/action.js";
import { fetchStream } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { saveFile } from "../page/download.js";

function table({ alignment, rows }) {
  const cell = (row) => (text, column) =>
    html(row === 0 && text ? "th" : "td", { class: alignment[column] === ">" && "figure" }, text);
  return html(
    "table",
    {},
    rows.map((cells, row) => html("tr", {}, cells.map(cell(row)))),
  );
}

function show({ title, conditions, sections, page }) {
  const paragraphs = (texts) => texts.map((text) => html("p", {}, text));
  setChildren(
    byId("findings"),
    html("h2", {}, title),
    html("small", {}, conditions.join(" ")),
    sections.map((section) => [
      html("h3", {}, section.title),
      paragraphs(section.findings),
      table(section.table),
      html("small", {}, section.note),
    ]),
  );
  byId("save-report").hidden = false;
  byId("save-report").onclick = () => saveFile(new File([page], "balance.html"));
}

export async function studyBalance(text) {
  const dialog = byId("balance");
  const request = new AbortController();
  const progress = html("progress", { max: 100, "aria-label": "Games played" });
  const failure = html("p", { class: "failure", role: "alert" });
  const waiting = html("p", {}, "The AI is playing the game against itself, for up to about 40 seconds.");
  setChildren(byId("findings"), html("h2", {}, "Is it fair, decisive and deep?"), waiting, progress, failure);
  byId("save-report").hidden = true;
  byId("close-balance").onclick = () => dialog.close();
  dialog.onclose = () => request.abort();
  dialog.showModal();
  try {
    for await (const update of fetchStream("workshop/balance", { text }, request.signal)) {
      if (update.title) {
        show(update);
      } else {
        progress.value = update.percent;
      }
    }
  } catch (error) {
    showFailure(error, failure);
  }
}
