// A game in progress: sends the players' actions to the server, and displays each state that it returns.

import { mountBoard } from "../board/mount.js";
import { MoveList } from "../moves/list.js";
import { Node } from "../moves/tree.js";
import { onSubmit } from "../page/action.js";
import { fetchJson, fetchStream } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { opponentOf } from "../page/format.js";
import { notify } from "../page/notice.js";
import { TablesPanel } from "../page/tables.js";
import { hasOpposingSides, showRules, variantById } from "../page/variants.js";
import { Controls } from "./controls.js";
import { PlayerPanel } from "./player-panel.js";

/** The AI's reply is delayed so that the move before it can be seen. */
const REPLY_DELAY_MILLIS = 350;
const TICK_MILLIS = 100;

const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

function lineOf({ variant, frames }) {
  return { variant, position: frames[0].position, moves: frames.slice(1).map((frame) => frame.move.text) };
}

export class GameView {
  #variant;
  #board;
  #entry;
  #list;
  #controls;
  #far = new PlayerPanel(byId("far"));
  #near = new PlayerPanel(byId("near"));
  #tables = new TablesPanel(byId("tables"));
  #nearSide;
  #state;
  #receivedAt;
  #shown = null;
  /** Counts requests, so that a late answer to an earlier one cannot replace a later state. */
  #requests = 0;
  #isPolling = false;

  constructor(state) {
    this.#variant = variantById(state.variant);
    const play = (move) => this.act("move", { move });
    const fetchEntry = (clicked) => this.#enter(clicked);
    ({ board: this.#board, entry: this.#entry } = mountBoard(byId("stage"), this.#variant, { fetchEntry, play }));
    this.#list = new MoveList(byId("moves"), byId("steps"), {
      navigate: (node) => this.#navigate(node),
      flip: () => this.#flip(),
    });
    this.#controls = new Controls(this, state);
    const isBlacks = state.white.level !== null || (state.black.level === null && this.#variant.start.turn === "black");
    this.#nearSide = isBlacks ? "black" : "white";
    this.#board.setFlipped(isBlacks && hasOpposingSides(this.#variant));
    sessionStorage.setItem("game", state.id);
    onSubmit(byId("typed"), ({ move }) => {
      move.select();
      this.act("move", { move: move.value }, () => byId("typed").reset());
    });
    showRules(byId("rules"), this.#variant);
    byId("setup").hidden = true;
    byId("game").hidden = false;
    scrollTo(0, 0);
    setInterval(() => this.#far.tick() | this.#near.tick() && this.poll(), TICK_MILLIS);
    this.#show(state);
  }

  /** Sends an action, and shows its effect and any reply. */
  async act(action, body = {}, onAccepted = () => {}) {
    const states = fetchStream(`games/${this.#state.id}/${action}`, body);
    const { value: state } = await states.next();
    onAccepted();
    this.#show(state);
    if (action === "offer" && !state.offer && !state.outcome) {
      notify("Crownhead declines the draw.");
    }
    await this.showStates(states);
  }

  /** Shows the remaining states of a streamed response. */
  async showStates(states) {
    const request = ++this.#requests;
    const delay = sleep(REPLY_DELAY_MILLIS);
    for await (const state of states) {
      const receivedAt = performance.now();
      await delay;
      if (request === this.#requests) {
        this.#show(state, receivedAt);
      }
    }
    if (request === this.#requests && this.#state.thinking) {
      await this.poll();
    }
  }

  /** Polls for changes that no open request will report: a loss on time, or the reply to a move before a reload. */
  async poll() {
    if (this.#isPolling) {
      return;
    }
    this.#isPolling = true;
    do {
      await sleep(TICK_MILLIS);
      const request = this.#requests;
      const state = await fetchJson(`games/${this.#state.id}`);
      if (request === this.#requests && (state.outcome || state.frames.length !== this.#state.frames.length)) {
        this.#show(state);
      }
    } while (this.#state.thinking);
    this.#isPolling = false;
  }

  async hint() {
    const state = this.#state;
    const line = lineOf(state);
    this.#navigate(this.#shown.line().at(-1));
    for await (const { best, routes } of fetchStream("analysis", { line, seconds: 1 })) {
      if (state === this.#state) {
        this.#board.showArrows(routes);
        this.#showStatus(`Hint: ${best}`);
      }
    }
  }

  /** Under touch-move, a click on a piece gives up a claim and declines an offer. */
  async #enter(clicked) {
    const before = this.#state;
    const entry = await fetchJson(`games/${before.id}/entry`, { clicked });
    if (before.strict && (before.claim || before.offer)) {
      const { claim, offer, status } = await fetchJson(`games/${before.id}`);
      if (before === this.#state) {
        this.#state = { ...before, claim, offer, status };
        this.#controls.show(this.#state);
        this.#showStatus();
      }
    }
    return entry;
  }

  #show(state, receivedAt = performance.now()) {
    const root = new Node().addMoves(state.frames.slice(1).map((frame) => ({ move: frame.move.text })));
    const last = root.line().at(-1);
    this.#state = state;
    this.#receivedAt = receivedAt;
    this.#controls.show(state);
    this.#showStatus();
    byId("status").classList.toggle("over", state.outcome !== null);
    byId("status").classList.toggle("thinking", state.thinking);
    this.#list.draw(root, state.pliesBefore);
    this.#navigate(last);
    this.#tables.show(lineOf(state));
    this.#showPlayers();
  }

  #showStatus(hint) {
    const { frames, status, entry } = this.#state;
    const { move, pieces } = frames.at(-1);
    const mustCapture = entry.mustCapture && entry.next.some((square) => pieces[square] !== ".");
    const lines = [...status, mustCapture && "A capture is compulsory", hint].filter(Boolean);
    setChildren(
      byId("status"),
      move && html("span", { class: "visually-hidden" }, `${move.text}.`),
      lines.map((line) => html("p", {}, line)),
    );
  }

  #navigate(node) {
    this.#board.show(this.#state.frames[node.depth], node.depth - 1 === this.#shown?.depth);
    this.#shown = node;
    this.#list.select(node);
    this.#entry.open(node.children.length === 0 ? this.#state.entry : undefined);
  }

  #flip() {
    this.#board.setFlipped(!this.#board.geometry.isFlipped);
    this.#nearSide = opponentOf(this.#nearSide);
    this.#showPlayers();
  }

  #showPlayers() {
    this.#near.show(this.#nearSide, this.#state, this.#variant, this.#receivedAt);
    this.#far.show(opponentOf(this.#nearSide), this.#state, this.#variant, this.#receivedAt);
  }
}
