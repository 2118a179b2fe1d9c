// The boards on which a match's games are shown while they are played.

import { Board } from "../board/board.js";
import { html, setChildren } from "../page/dom.js";
import { formatOutcome } from "../page/format.js";
import { variantById } from "../page/variants.js";

const SIDES = ["white", "black"];

function formatClock(millis) {
  const tenths = Math.floor(Math.max(0, millis) / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** One game's board, between its players. */
class GameBoard {
  #board;
  #clocks = { white: html("time"), black: html("time") };
  #note = html("span");
  #plies = null;
  #movedAt;

  constructor({ game, variant, ...seats }) {
    const player = (side) =>
      html("p", {}, html("span", { class: `side ${side}` }), html("b", {}, seats[side].name), this.#clocks[side]);
    this.game = game;
    this.#board = new Board(variantById(variant), { isLabelled: false });
    this.element = html(
      "figure",
      { class: "card" },
      player("black"),
      this.#board.element,
      player("white"),
      html("figcaption", {}, html("span", {}, `Game ${game} · ${this.#board.variant.name}`), this.#note),
    );
  }

  show({ plies, frame, outcome, ...seats }, pause) {
    if (plies !== this.#plies) {
      const isNext = this.#plies !== null && plies === this.#plies + 1;
      this.#board.pieces.finish();
      this.#board.show(frame, isNext);
      if (!isNext) {
        this.#board.pieces.finish();
      }
      this.#plies = plies;
      this.#movedAt = performance.now();
    }
    // The clocks stand still during the pause.
    const thought = Math.max(0, performance.now() - this.#movedAt - pause);
    for (const side of SIDES) {
      const { clock } = seats[side];
      const isRunning = side === frame.turn && !outcome;
      this.#clocks[side].textContent = clock === null ? "" : formatClock(clock - (isRunning ? thought : 0));
      this.#clocks[side].classList.toggle("running", isRunning);
    }
    this.#note.textContent = outcome ? formatOutcome(outcome) : (frame.move?.text ?? "");
    this.element.classList.toggle("over", Boolean(outcome));
  }
}

export class Boards {
  #host;
  #boards = [];

  constructor(host) {
    this.#host = setChildren(host);
  }

  /** Takes the boards of a match's status, and its pause. */
  show(latest, pause) {
    const earlier = this.#boards;
    this.#boards = latest.map((each) => earlier.find(({ game }) => game === each.game) ?? new GameBoard(each));
    if (earlier.length !== latest.length || earlier.some((board, index) => board !== this.#boards[index])) {
      setChildren(
        this.#host,
        this.#boards.map((board) => board.element),
      );
    }
    for (const [index, board] of this.#boards.entries()) {
      board.show(latest[index], pause);
    }
  }
}
