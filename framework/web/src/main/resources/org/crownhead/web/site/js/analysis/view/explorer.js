// What the games of the open file played in the position on the board, and how they ended.

import { action } from "../../page/action.js";
import { fetchJson } from "../../page/api.js";
import { byId, html, setChildren } from "../../page/dom.js";
import { asSentence } from "../../page/format.js";
import { gameTitle } from "./file-bar.js";

const DEBOUNCE_MILLIS = 150;
const RESULTS = ["white", "draws", "black"];
/** A narrower part of the bar has no room for its figure. */
const LABELLED_PERCENT = 22;

function resultBar(counts) {
  const finished = counts.white + counts.draws + counts.black;
  const percent = (result) => Math.round((100 * counts[result]) / finished);
  const label = finished ? RESULTS.map((result) => `${result} ${percent(result)}%`).join(", ") : "no results";
  const parts = RESULTS.filter((result) => counts[result] > 0).map((result) => {
    const part = html("span", { class: result }, percent(result) >= LABELLED_PERCENT && `${percent(result)}%`);
    part.style.flexGrow = counts[result];
    return part;
  });
  return html("span", { class: "results", role: "img", "aria-label": label, title: label }, parts);
}

export function attachExplorer(workspace) {
  const host = byId("explorer");
  let request = new AbortController();
  let timer;

  function show({ moves, examples, ...total }, node) {
    const { file } = workspace;
    const row = (heading, counts) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, heading),
        html("td", {}, counts.games),
        html("td", {}, resultBar(counts)),
      );
    const button = (text, work) => html("button", { type: "button", click: action(work) }, text);
    const open = async ({ number, plies }) => {
      await workspace.choose(file.games[number - 1]);
      await workspace.navigate(workspace.study.root.descendant(Array(plies).fill(0)));
    };
    const rows = moves.map((each) =>
      row(
        button(each.move, () => workspace.play([each.move], node)),
        each,
      ),
    );
    const games = examples.filter(({ number }) => file.games[number - 1]);
    setChildren(
      host,
      html("h2", {}, "In this file"),
      total.games === 0 ? html("p", {}, "No game has this position.") : html("table", {}, rows, row("All", total)),
      games.length > 0 &&
        html(
          "details",
          { open: host.querySelector("details")?.open },
          html("summary", {}, total.games > games.length ? `The first ${games.length} games` : "The games"),
          games.map((game) => button(gameTitle(file.games[game.number - 1]), () => open(game))),
        ),
    );
  }

  async function explore(id, line, node) {
    request = new AbortController();
    try {
      show(await fetchJson(`analyses/${id}/explore`, { line }, request.signal), node);
      host.inert = false;
    } catch (error) {
      if (error.name !== "AbortError") {
        setChildren(host, html("p", {}, asSentence(error.message)));
      }
    }
  }

  workspace.on("position", () => {
    const { file, study, cursor } = workspace;
    request.abort();
    clearTimeout(timer);
    // Until the answer comes, the moves shown are those of another position.
    host.inert = true;
    host.hidden = !study || !file.id || file.games.length < 2;
    if (!host.hidden && cursor.shown) {
      const { node } = cursor.shown;
      timer = setTimeout(() => explore(file.id, study.line(node), node), DEBOUNCE_MILLIS);
    }
  });
}
