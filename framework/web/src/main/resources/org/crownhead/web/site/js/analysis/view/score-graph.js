// The graph of White's expected points through a game. A click goes to the move under it.

import { scoreOf, verdictOf } from "../../moves/review-notes.js";
import { whiteShare } from "../../moves/score.js";
import { svg } from "../../page/dom.js";

const WIDTH = 240;
const HEIGHT = 84;
/** Keeps a mark at either extreme whole. */
const MARGIN = 4;

export class ScoreGraph {
  #nodes;
  #cursor = svg("path", { class: "current" });

  /** Takes the nodes of a main line, from its root, and navigate(node). A move without a score has the one before it. */
  constructor(nodes, navigate) {
    this.#nodes = nodes;
    let share = 0.5;
    const points = nodes.map((node, index) => {
      share = scoreOf(node) ? whiteShare(scoreOf(node), 1) : share;
      return { x: this.#x(index), y: MARGIN + (1 - share) * (HEIGHT - 2 * MARGIN), verdict: verdictOf(node) };
    });
    const click = ({ clientX, clientY }) => {
      const { x } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse());
      const index = Math.round(((x - MARGIN) / (WIDTH - 2 * MARGIN)) * (nodes.length - 1));
      return navigate(nodes[Math.max(0, Math.min(nodes.length - 1, index))]);
    };
    const outline = points.map(({ x, y }) => `L${x} ${y}`).join("");
    this.element = svg(
      "svg",
      { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "White's chances", click },
      svg("path", { class: "white", d: `M0 ${HEIGHT}V${points[0].y}${outline}H${WIDTH}V${HEIGHT}z` }),
      svg("path", { class: "level", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      this.#cursor,
      points.map(({ x, y, verdict }) => verdict && svg("circle", { class: verdict.judgement, cx: x, cy: y, r: 3 })),
    );
  }

  /** Marks a node, or in a variation the place where that leaves the main line. */
  select(node) {
    const index = this.#nodes.findLastIndex((each, depth) => depth === 0 || node.path()[depth - 1] === each);
    this.#cursor.setAttribute("d", `M${this.#x(index)} 0V${HEIGHT}`);
  }

  #x(index) {
    return MARGIN + (index / (this.#nodes.length - 1)) * (WIDTH - 2 * MARGIN);
  }
}
