// The best lines and the evaluation bar, kept up to date while the server searches. Scores are shown for White.

import { formatScore, whiteShare } from "../../moves/score.js";
import { fetchStream } from "../../page/api.js";
import { byId, setChildren } from "../../page/dom.js";
import { asSentence, formatOutcome } from "../../page/format.js";
import { BestLine } from "./best-line.js";

const STORAGE_KEY = "engine";
const LINES = 3;
/** Debounces searches, so that stepping quickly through a game starts none. */
const DEBOUNCE_MILLIS = 150;
const RETRY_MILLIS = 3000;

function showSummary(score, detail, share) {
  byId("score").textContent = score;
  byId("effort").textContent = detail;
  if (share !== undefined) {
    byId("gauge").style.setProperty("--white", share);
  }
}

export class EngineView {
  #workspace;
  #showArrows;
  #lines;
  #search = new AbortController();
  #timer;

  constructor(workspace, showArrows) {
    this.#workspace = workspace;
    this.#showArrows = showArrows;
    const play = (texts) => workspace.play(texts, workspace.cursor.shown.node);
    this.#lines = Array.from({ length: LINES }, (_, rank) => new BestLine(rank, play));
    setChildren(
      byId("lines"),
      this.#lines.map(({ element }) => element),
    );
    byId("engine").checked = sessionStorage.getItem(STORAGE_KEY) !== "off";
    byId("engine").addEventListener("change", ({ target }) => {
      sessionStorage.setItem(STORAGE_KEY, target.checked ? "on" : "off");
      this.#restart();
    });
    workspace.on("position", () => this.#restart());
  }

  #restart() {
    const { study, cursor } = this.#workspace;
    const isOn = byId("engine").checked;
    this.#search.abort();
    clearTimeout(this.#timer);
    this.#showArrows([]);
    this.#showLines([]);
    byId("lines").hidden = !isOn;
    const { outcome, explanation } = cursor.shown?.position ?? {};
    byId("ending").textContent = explanation?.words ?? "";
    if (outcome) {
      byId("lines").hidden = true;
      showSummary("", formatOutcome(outcome), { white: 1, black: 0 }[outcome.winner] ?? 0.5);
    } else if (!isOn) {
      showSummary("", "The engine is off", 0.5);
    } else {
      showSummary("…", "");
      if (cursor.shown) {
        this.#timer = setTimeout(this.#analyse.bind(this, study, cursor.shown), DEBOUNCE_MILLIS);
      }
    }
  }

  async #analyse(study, { node, position }) {
    this.#search = new AbortController();
    const { signal } = this.#search;
    const sign = position.frame.turn === "white" ? 1 : -1;
    try {
      for await (const update of fetchStream("analysis", { line: study.line(node), lines: LINES }, signal)) {
        const { depth, nodes, lines, routes } = update;
        const detail = `Depth ${depth}\n${nodes.toLocaleString("en", { notation: "compact" })} positions`;
        showSummary(formatScore(lines[0], sign), detail, whiteShare(lines[0], sign));
        this.#showArrows(routes);
        this.#showLines(lines, sign, study.pliesBefore + node.depth);
      }
    } catch (error) {
      if (!signal.aborted) {
        showSummary("…", asSentence(error.message));
        this.#timer = setTimeout(() => this.#analyse(study, { node, position }), RETRY_MILLIS);
      }
    }
  }

  #showLines(lines, sign, firstPly) {
    this.#lines.forEach((view, rank) => {
      view.show(lines[rank] ? formatScore(lines[rank], sign) : "", lines[rank]?.moves ?? [], firstPly);
    });
  }
}
