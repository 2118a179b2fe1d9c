// Has the server review the game, and shows what a review's notes say: the graph, the accuracies and the mistakes.

import { mistakesOf, scoreOf, verdictOf } from "../../moves/review-notes.js";
import { action, showFailure } from "../../page/action.js";
import { fetchStream } from "../../page/api.js";
import { byId, html, setChildren } from "../../page/dom.js";
import { capitalise } from "../../page/format.js";
import { toolButton } from "../../page/icons.js";
import { GameFile } from "../model/game-file.js";
import { ScoreGraph } from "./score-graph.js";

const SIDES = ["white", "black"];
const JUDGEMENTS = { inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" };

function summary(study, nodes) {
  const row = (heading, cell, kind) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, kind && html("i", { class: kind }), heading),
      SIDES.map((side) => html("td", {}, cell(side))),
    );
  const accuracy = (side) => Number.parseFloat(study.tags[`${capitalise(side)}Accuracy`]);
  const count = (judgement) => (side) =>
    nodes.filter((node) => verdictOf(node)?.judgement === judgement && study.moverOf(node) === side).length;
  return html(
    "table",
    {},
    html(
      "tr",
      {},
      html("td"),
      SIDES.map((side) => html("th", { scope: "col" }, capitalise(side))),
    ),
    SIDES.some((side) => accuracy(side) >= 0) &&
      row("Accuracy", (side) => (accuracy(side) >= 0 ? `${Math.round(accuracy(side))}%` : "–")),
    Object.entries(JUDGEMENTS).map(([judgement, heading]) => row(heading, count(judgement), judgement)),
  );
}

export class ReviewPanel {
  #workspace;
  #button;
  #graph;
  /** The review that is under way, as {study, request}. */
  #running = null;
  /** The puzzles of each game that has been reviewed on this page. */
  #puzzles = new WeakMap();

  constructor(workspace) {
    this.#workspace = workspace;
    this.#button = toolButton("review", "Review", () => this.start());
    this.#button.disabled = true;
    this.#button.title = "Find the mistakes of this game";
    byId("study-tools").prepend(this.#button);
    workspace.on("game", () => this.#show());
    workspace.on("selection", () => this.#graph?.select(workspace.cursor.node));
  }

  /** Reviews the game that is shown. Opening another stops that. */
  async start() {
    const { study } = this.#workspace;
    if (this.#button.disabled) {
      return;
    }
    const running = { study, request: new AbortController() };
    const progress = html("progress", { max: 100, "aria-label": "Review" });
    const stop = html("button", { type: "button", click: () => running.request.abort() }, "Stop");
    this.#running = running;
    this.#show();
    setChildren(byId("review"), html("h2", {}, "Reviewing…"), progress, stop);
    byId("review").scrollIntoView({ block: "nearest" });
    try {
      await this.#review(study, running.request.signal, progress);
    } catch (error) {
      showFailure(error);
    }
    if (this.#running === running) {
      this.#running = null;
      this.#show();
    }
  }

  async #review(study, signal, progress) {
    const sent = JSON.stringify(study.record());
    for await (const { percent, record, puzzles } of fetchStream("review", study.record(), signal)) {
      if (!record) {
        progress.value = percent;
        continue;
      }
      this.#puzzles.set(this.#workspace.game, puzzles);
      await this.#workspace.edit(() => {
        if (JSON.stringify(study.record()) !== sent) {
          throw new Error("the game was changed during its review: review it again");
        }
        study.annotate(record);
        return this.#workspace.cursor.node;
      });
    }
  }

  #show() {
    const { study, game, cursor } = this.#workspace;
    if (this.#running && this.#running.study !== study) {
      this.#running.request.abort();
      this.#running = null;
    }
    const nodes = study?.root.line() ?? [];
    const isReviewed = nodes.length > 1 && nodes.some(scoreOf);
    this.#button.disabled = this.#running !== null || nodes.length < 2 || Boolean(game.error);
    byId("review").hidden = !this.#running && !isReviewed;
    this.#graph = isReviewed && !this.#running ? new ScoreGraph(nodes, (node) => this.#workspace.navigate(node)) : null;
    if (this.#graph) {
      this.#graph.select(cursor.node ?? study.root);
      const mistakes = mistakesOf(study.root).map((node) => this.#mistake(node));
      setChildren(
        byId("review"),
        this.#graph.element,
        summary(study, nodes),
        this.#puzzleButton(this.#puzzles.get(game) ?? []),
        mistakes.length > 0 && html("ul", {}, mistakes),
      );
    }
  }

  #mistake(node) {
    const label = this.#workspace.study.label(node);
    const tryAgain = async () => {
      await this.#workspace.autosave.flush();
      location.assign(`/puzzles.html#${this.#workspace.address}&mistake=${node.depth}`);
    };
    return html(
      "li",
      {},
      html(
        "button",
        { type: "button", class: "move", click: () => this.#workspace.navigate(node) },
        html("i", { class: verdictOf(node).judgement }),
        label,
      ),
      html("button", { type: "button", "aria-label": `Try again at ${label}`, click: action(tryAgain) }, "Try again"),
    );
  }

  #puzzleButton(puzzles) {
    const solve = async () => {
      const text = new Blob(puzzles.map((record) => `${JSON.stringify(record)}\n`));
      const { id } = await GameFile.upload(text);
      location.assign(`/puzzles.html#analysis=${id}`);
    };
    const label = puzzles.length === 1 ? "Solve its puzzle" : `Solve its ${puzzles.length} puzzles`;
    return puzzles.length > 0 && html("button", { type: "button", class: "primary", click: action(solve) }, label);
  }
}
