// A game in progress: sends the players' actions to the server, and displays each state that it returns.

import { isFlipKept, keepFlip } from "../board/flip.js";
import { mountBoard } from "../board/mount.js";
import { showRules } from "../board/rules.js";
import { playSound } from "../board/sound.js";
import { MoveList } from "../moves/list.js";
import { Node } from "../moves/tree.js";
import { onSubmit, showFailure } from "../page/action.js";
import { fetchStream } from "../page/api.js";
import { byId } from "../page/dom.js";
import { opponentOf } from "../page/format.js";
import { notify } from "../page/notice.js";
import { TablesPanel } from "../page/tables.js";
import { hasOpposingSides, variantById } from "../page/variants.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { PlayerPanel } from "./player-panel.js";
import { lineOf, resultFor, userSide } from "./state.js";
import { Status } from "./status.js";

const TICK_MILLIS = 100;
const END_SOUND_DELAY_SECONDS = 0.3;
const LOOKING_BACK = "This is an earlier move. Go to the last one to play on.";

export class GameView {
  #variant;
  #connection;
  #board;
  #entry;
  #list;
  #controls;
  #status = new Status(byId("status"));
  #far = new PlayerPanel(byId("far"));
  #near = new PlayerPanel(byId("near"));
  #tables = new TablesPanel(byId("tables"));
  #shown = null;
  #hint = new AbortController();

  /** Takes a state and, for a game that has just begun, the rest of the response that it came in. */
  constructor(state, states) {
    this.#variant = variantById(state.variant);
    this.#connection = new Connection(state, {
      showState: (previous) => this.#showChange(previous),
      showTrouble: (error) => this.#status.showTrouble(error),
    });
    ({ board: this.#board, entry: this.#entry } = mountBoard(byId("stage"), this.#variant, {
      fetchEntry: (clicked) => this.#connection.enter(clicked),
      play: (move) => this.act("move", { move }),
      showPrompt: (text) => this.#status.showPrompt(this.#shown.children.length > 0 ? LOOKING_BACK : text),
      isTouchMove: state.strict,
    }));
    this.#list = new MoveList(byId("moves"), byId("steps"), {
      navigate: (node) => this.#navigate(node),
      flip: () => this.#flip(),
    });
    this.#controls = new Controls(this, state);
    sessionStorage.setItem("game", state.id);
    onSubmit(byId("typed"), ({ move }) => this.#playTyped(move));
    showRules(byId("rules"), this.#variant);
    byId("setup").hidden = true;
    byId("game").hidden = false;
    byId("game").classList.toggle("drill", state.drill !== null);
    this.#orient();
    this.#showState();
    scrollTo(0, 0);
    this.focus();
    setInterval(() => this.#tick(), TICK_MILLIS);
    this.#connection.follow(states);
  }

  get #state() {
    return this.#connection.state;
  }

  focus() {
    this.#board.element.focus({ preventScroll: true });
  }

  async act(action, body) {
    const { offer, outcome } = await this.#connection.act(action, body);
    if (action === "offer" && !offer && !outcome) {
      notify("Crownhead declines the draw.");
    }
  }

  /** Shows the best move until another position is shown. */
  async hint() {
    this.#navigate(this.#shown.line().at(-1));
    const request = { line: lineOf(this.#state), seconds: 1 };
    for await (const { best, routes } of fetchStream("analysis", request, this.#hint.signal)) {
      this.#board.showArrows(routes);
      this.#status.showPrompt(`Hint: ${best}`);
    }
  }

  async #playTyped(field) {
    field.select();
    try {
      await this.act("move", { move: field.value });
      field.value = "";
    } catch (error) {
      this.#entry.refusal.show(error.message);
    }
  }

  #showChange(previous) {
    const state = this.#state;
    const hasMoved = JSON.stringify(state.frames) !== JSON.stringify(previous.frames);
    if (hasMoved || state.outcome || previous.outcome) {
      this.#showState();
    } else {
      // A move that is being entered goes on, as when its first touch gives up a claim.
      this.#controls.show(state);
      this.#status.show(state);
    }
    if (state.outcome && !previous.outcome) {
      playSound(resultFor(state), END_SOUND_DELAY_SECONDS);
    } else if (previous.thinking && previous.offer && state.frames.length > previous.frames.length) {
      notify("Crownhead declines the draw.");
    }
  }

  #showState() {
    const state = this.#state;
    const root = new Node().addMoves(state.frames.slice(1).map((frame) => ({ move: frame.move.text })));
    this.#controls.show(state);
    this.#status.show(state);
    this.#list.draw(root, state.pliesBefore);
    this.#navigate(root.line().at(-1));
    // The status already tells of a server that does not answer.
    this.#tables.show(lineOf(state)).catch((error) => error.status && showFailure(error));
  }

  #navigate(node) {
    const { frames, entry, outcome, explanation } = this.#state;
    const isLast = node.children.length === 0;
    this.#hint.abort();
    this.#hint = new AbortController();
    this.#board.show(frames[node.depth], node.depth - 1 === this.#shown?.depth);
    this.#board.showDecisive(isLast && explanation ? explanation.squares : []);
    this.#shown = node;
    this.#list.select(node);
    if (isLast) {
      this.#entry.open(entry, outcome ? `The game is over. ${explanation.words}` : "Wait: it is Crownhead's turn.");
    } else {
      this.#entry.open(undefined, LOOKING_BACK);
    }
    this.#showPlayers();
  }

  #flip() {
    keepFlip(this.#state.id, !isFlipKept(this.#state.id));
    this.#orient();
    this.#showPlayers();
  }

  /** The side at the bottom until the board is flipped. */
  get #homeSide() {
    return userSide(this.#state) ?? this.#variant.start.turn;
  }

  #orient() {
    const isBlacks = this.#homeSide === "black" && hasOpposingSides(this.#variant);
    this.#board.setFlipped(isBlacks !== isFlipKept(this.#state.id));
  }

  #showPlayers() {
    const near = isFlipKept(this.#state.id) ? opponentOf(this.#homeSide) : this.#homeSide;
    this.#near.show(near, this.#state, this.#shown.depth);
    this.#far.show(opponentOf(near), this.#state, this.#shown.depth);
    this.#tick();
  }

  #tick() {
    const flags = [this.#far, this.#near].map((panel) => panel.tick(this.#connection));
    if (flags.includes(true)) {
      this.#connection.check();
    }
  }
}
