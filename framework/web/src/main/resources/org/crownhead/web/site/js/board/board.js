// One board for every variant, drawn from the server's layout. It knows no rules.

import { setChildren, svg } from "../page/dom.js";
import { drawArrow } from "./arrows.js";
import { CELL, Geometry } from "./geometry.js";
import { Hands } from "./hands.js";
import { Pieces } from "./pieces.js";
import { playMoveSound } from "./sound.js";
import { drawLabels, drawSquares } from "./squares.js";

let boards = 0;

export class Board {
  #layers = Object.fromEntries(
    ["squares", "highlights", "labels", "decisive", "targets", "arrows"].map((name) => [
      name,
      svg("g", { class: name }),
    ]),
  );
  #gradientId = `glow-${boards++}`;
  #isLabelled;
  #hasSound;
  #frame = null;
  #decisive = [];
  #marks = {};
  #routes = [];

  constructor(variant, { isLabelled = true, hasSound = false } = {}) {
    const { squares, highlights, labels, decisive, targets, arrows } = this.#layers;
    this.variant = variant;
    this.geometry = new Geometry(variant);
    this.hands = new Hands(this.geometry);
    this.pieces = new Pieces(variant, this.geometry);
    this.#isLabelled = isLabelled;
    this.#hasSound = hasSound;
    this.element = svg(
      "svg",
      {
        class: "board",
        viewBox: `0 0 ${this.geometry.drawing.width} ${this.geometry.drawing.height}`,
        role: "img",
        "aria-label": `${variant.name} board`,
      },
      svg(
        "radialGradient",
        { id: this.#gradientId, class: "glow", r: 0.66 },
        svg("stop", { offset: 0.3 }),
        svg("stop", { offset: 1, "stop-opacity": 0 }),
      ),
      [squares, highlights, labels, this.hands.piles, this.pieces.layer, this.hands.counts, decisive, targets, arrows],
    );
    // Text grows with the drawing's width, so that it stays legible on a large board.
    this.element.style.setProperty("--text-scale", this.geometry.drawing.width / (8 * CELL));
    this.setFlipped(false);
  }

  /** The frame that is shown. */
  get frame() {
    return this.#frame;
  }

  /** Draws the board from Black's side, or from White's. */
  setFlipped(isFlipped) {
    this.geometry.isFlipped = isFlipped;
    setChildren(this.#layers.squares, drawSquares(this.geometry));
    setChildren(this.#layers.labels, this.#isLabelled && drawLabels(this.geometry));
    this.hands.align();
    this.pieces.align();
    this.mark(this.#marks);
    this.showDecisive(this.#decisive);
    this.showArrows(this.#routes);
  }

  /** Shows a frame, and animates its move if it follows the current one. */
  show(frame, isNext = false) {
    this.#frame = frame;
    this.hands.show(frame.hands);
    const tops = this.variant.pieces.map(({ side, letter }) => (frame.hands?.[side]?.[letter] ? letter : "."));
    this.pieces.show(frame.pieces + tops.join(""), isNext && frame.move ? frame.move.route : []);
    this.mark({});
    this.showDecisive([]);
    this.showArrows([]);
    if (this.#hasSound && isNext && frame.move) {
      playMoveSound(frame);
    }
  }

  /** Rings the pieces that show why a game has ended, such as a winning line. */
  showDecisive(squares) {
    this.#decisive = squares;
    setChildren(
      this.#layers.decisive,
      squares.map((square) => {
        const { x, y } = this.geometry.centre(square);
        return svg("circle", { cx: x, cy: y, r: 44, "data-decisive": this.geometry.nameOf(square) });
      }),
    );
  }

  /** Marks the squares clicked so far, those that may come next, those whose pieces must move, and any others. */
  mark({ clicked = [], targets = [], obliged = [], noted = [] }) {
    this.#marks = { clicked, targets, obliged, noted };
    const highlight = (kind, squares, more = {}) =>
      [...new Set(squares)].map((square) => svg("path", { class: kind, ...this.geometry.outline(square), ...more }));
    setChildren(
      this.#layers.highlights,
      highlight("last", this.#frame?.move?.route.filter((square) => !this.geometry.heldIn(square)) ?? []),
      highlight("noted", noted),
      highlight("obliged", obliged),
      highlight("clicked", clicked),
      highlight("threatened", this.#frame?.threatened ?? [], { fill: `url(#${this.#gradientId})` }),
    );
    setChildren(
      this.#layers.targets,
      targets.map((square) => this.#target(square, clicked)),
    );
  }

  /** Draws the routes of suggested moves, the best first. */
  showArrows(routes) {
    this.#routes = routes;
    setChildren(
      this.#layers.arrows,
      routes.map((route, rank) => drawArrow(route, this.geometry, rank === 0)).reverse(),
    );
  }

  #target(square, clicked) {
    const { x, y } = this.geometry.centre(square);
    const isOccupied = this.pieces.at(square) && square !== clicked[0];
    const name = this.geometry.nameOf(square);
    return svg("circle", {
      class: isOccupied ? "ring" : "dot",
      cx: x,
      cy: y,
      r: isOccupied ? 45 : 14,
      "data-target": name,
    });
  }
}
