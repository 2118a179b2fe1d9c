// One match, as the server has it: its state and buttons, its boards and its results.

import { action } from "../page/action.js";
import { fetchFile, fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { saveFile } from "../page/download.js";
import { asSentence, capitalise } from "../page/format.js";
import { Boards } from "./boards.js";
import { GameList } from "./game-list.js";
import { variantName } from "./names.js";
import { PaceChoice } from "./pace.js";
import { Poller } from "./poller.js";
import { showRounds } from "./rounds.js";
import { showStandings } from "./standings.js";

const FLAT_OUT_MILLIS = 400;
const MIN_POLL_MILLIS = 100;

const pace = new PaceChoice(byId("pace"));
// Beside the results there is room for the terms; above them there is not.
byId("terms").parentElement.open = matchMedia("(width >= 56rem)").matches;

/** Leaves an unchanged text alone, since a live region is read aloud each time that it is written. */
function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

function noteOn({ state, pause, failure }) {
  if (state === "running") {
    return pause === null ? "Another server or a command is playing it." : "It goes on if you close this page.";
  }
  if (state === "stopped") {
    return failure ? `${asSentence(failure)}.` : "Every finished game is kept.";
  }
  return "";
}

export class MatchView {
  #path;
  #boards = new Boards(byId("boards"));
  #games;
  #status = null;
  #match = null;

  constructor(id) {
    this.#path = `matches/${encodeURIComponent(id)}`;
    this.#games = new GameList(byId("games"), id);
    this.poller = new Poller((signal) => this.#poll(signal), byId("connection"));
    byId("match").dataset.state = "loading";
    byId("report").href = `/api/${this.#path}/report`;
    setText("title", "Match");
    setText("failure", "");
    byId("toggle").onclick = action(() => this.#send(this.#isRunning ? "stop" : "resume"), byId("failure"));
    byId("pace").onchange = action(() => this.#send("pace"), byId("failure"));
    byId("download").onclick = action(() => this.#download(), byId("failure"));
    byId("variant").onchange = () => this.#showResults();
  }

  get #isRunning() {
    return this.#status.state === "running";
  }

  async #send(verb) {
    try {
      await fetchJson(`${this.#path}/${verb}`, verb === "stop" ? {} : { pause: pace.pause });
    } finally {
      await this.poller.now();
      pace.pause = this.#status.pause ?? pace.pause;
    }
  }

  async #download() {
    saveFile(await fetchFile(`library/${this.#path}/file`));
  }

  async #poll(signal) {
    try {
      const status = await fetchJson(`${this.#path}/status`, undefined, signal);
      if (status.played !== this.#match?.results.games) {
        this.#showMatch(await fetchJson(this.#path, undefined, signal));
      }
      this.#showStatus(status);
      return status.pause === null ? undefined : Math.max(MIN_POLL_MILLIS, status.pause / 2 || FLAT_OUT_MILLIS);
    } catch (error) {
      signal.throwIfAborted();
      this.#showUnknown(error);
      throw error;
    }
  }

  /** The last results stay in view while the server is away, but not once it has refused the match. */
  #showUnknown(error) {
    byId("match").dataset.state = this.#match && !error.status ? "offline" : "loading";
    this.#showState("offline");
    this.#boards.show([]);
    setText("note", "");
    byId("toggle").hidden = true;
    byId("pace").hidden = true;
  }

  #showState(state) {
    byId("state").dataset.state = state;
    setText("state", capitalise(state));
  }

  #showStatus(status) {
    const { state, played, planned, pause, boards } = status;
    if (pause !== null && pause !== this.#status?.pause) {
      pace.pause = pause;
    }
    if (state !== this.#status?.state) {
      setText("failure", "");
    }
    this.#status = status;
    byId("match").dataset.state = state;
    this.#showState(state);
    document.title = `${capitalise(state)}: ${this.#match.title} · Crownhead`;
    Object.assign(byId("progress"), { max: planned, value: played });
    setText("played", `${played} of ${planned} games`);
    setText("note", noteOn(status));
    setText("toggle", this.#isRunning ? "Stop" : "Resume");
    byId("toggle").classList.toggle("primary", !this.#isRunning);
    byId("toggle").hidden = pause === null && state !== "stopped";
    byId("pace").hidden = byId("toggle").hidden;
    this.#boards.show(boards, pause);
  }

  #showMatch(match) {
    if (!this.#match) {
      const options = match.variants.map((id) => html("option", { value: id }, variantName(id)));
      const all = options.length > 1 && html("option", { value: "" }, "All variants");
      setChildren(byId("variant"), all, options).disabled = !all;
      setText("title", match.title);
      setChildren(
        byId("terms"),
        match.terms.map((line) => html("li", {}, line)),
      );
    }
    this.#match = match;
    setText("result", match.result ?? "");
    showRounds(byId("rounds"), match.results);
    byId("rounds-panel").hidden = match.results.rounds.length === 0;
    this.#showResults();
  }

  #showResults() {
    const variant = byId("variant").disabled ? "" : byId("variant").value;
    const games = this.#match.games.filter((game) => !variant || game.variant === variant);
    showStandings(byId("standings"), this.#match.results, variant, games);
    this.#games.show(games);
  }
}
