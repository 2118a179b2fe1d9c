// The match page: a form that starts a match, and its live games and standings.

import { onSubmit } from "../page/action.js";
import { fetchJson, fetchStream } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { formatOutcome } from "../page/format.js";
import { groups, variantById, variants } from "../page/variants.js";
import { Boards } from "./boards.js";

const form = byId("plan");

function chip(name, value, label, checked) {
  return html("label", {}, html("input", { type: "checkbox", name, value, checked }), label);
}

function showStandings({ played, planned, baseline, standings }) {
  Object.assign(byId("progress"), { max: planned, value: played });
  byId("played").textContent = `${played} of ${planned} games`;
  byId("elo").title = `Above ${baseline}`;
  setChildren(
    byId("standings"),
    standings.map(({ player, points, wins, draws, losses, elo }) =>
      html(
        "tr",
        {},
        [player, points, wins, draws, losses, elo].map((cell) => html("td", {}, cell)),
      ),
    ),
  );
}

function addResult({ game, variant, white, black, start, moves }, outcome) {
  const line = new URLSearchParams({ variant, position: start, moves: moves.join(" "), White: white, Black: black });
  const name = (side, text) => html(outcome.winner === side ? "b" : "span", {}, text);
  byId("results").prepend(
    html(
      "a",
      // Another tab, because leaving this page would stop the match.
      { href: `/analysis.html#${line}`, target: "_blank" },
      html("span", {}, game),
      html("span", {}, name("white", white), " – ", name("black", black)),
      html("span", {}, variantById(variant).name),
      html("span", {}, formatOutcome(outcome)),
    ),
  );
}

async function watch(plan, signal) {
  let boards = null;
  for await (const update of fetchStream("match", plan, signal)) {
    if (!boards) {
      boards = new Boards(byId("boards"));
      setChildren(byId("results"));
      byId("empty").hidden = true;
      byId("arena").hidden = false;
      byId("arena").scrollIntoView({ block: "nearest" });
    }
    if (update.event === "moved") {
      boards.move(update);
    } else if (update.event === "finished") {
      addResult(boards.finish(update), update.outcome);
    } else {
      showStandings(update);
    }
  }
}

function showRunning(isRunning) {
  byId("start").hidden = isRunning;
  byId("start").disabled = isRunning;
  byId("stop").hidden = !isRunning;
}

onSubmit(form, async ({ games, pause }) => {
  const chosen = new FormData(form);
  const plan = { players: chosen.getAll("player"), variants: chosen.getAll("variant") };
  const match = new AbortController();
  byId("stop").onclick = () => match.abort();
  showRunning(true);
  try {
    await watch({ ...plan, games: Number(games.value), pause: Number(pause.value) }, match.signal);
  } finally {
    showRunning(false);
  }
});

const players = await fetchJson("players");
byId("players").append(...players.map((name, index) => chip("player", name, name, index === 3 || index === 5)));
setChildren(
  byId("variants"),
  [...groups].map(([heading, members]) => [
    html("h2", {}, heading),
    members.map(({ id, name }) => chip("variant", id, name, id === variants[0].id)),
  ]),
);
