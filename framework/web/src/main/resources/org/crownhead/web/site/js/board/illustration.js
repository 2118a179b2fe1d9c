// Draws the picture of one rule: the part of a board that it concerns, with its move and what that takes.

import { svg } from "../page/dom.js";
import { drawArrow } from "./arrows.js";
import { Board } from "./board.js";
import { CELL } from "./geometry.js";

const MIN_SIZE = 4 * CELL;
/** A victim's cross lies in a corner, where it leaves the piece to be seen. */
const BADGE = { offset: 29, arm: 14 };
const BAR = { offset: 0, arm: 26 };

function cross({ x, y }, { offset, arm }) {
  const d = `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`;
  return svg("path", { class: "cross", d, transform: `translate(${x + offset} ${y + offset})` });
}

/** Returns a square view box that holds some squares, cut along whole cells where the drawing allows. */
function crop(geometry, squares) {
  const { width, height } = geometry.drawing;
  const centres = squares.map((square) => geometry.centre(square));
  const [xs, ys] = ["x", "y"].map((axis) => centres.map((centre) => centre[axis]));
  const span = (values) => Math.max(...values) - Math.min(...values) + CELL;
  const size = Math.max(MIN_SIZE, span(xs), span(ys));
  const start = (values, limit) => {
    const margin = Math.floor((size - span(values)) / (2 * CELL)) * CELL;
    return Math.max(Math.min(0, (limit - size) / 2), Math.min(Math.min(...values) - CELL / 2 - margin, limit - size));
  };
  return `${start(xs, width)} ${start(ys, height)} ${size} ${size}`;
}

export function drawIllustration(variant, { caption, frame, clicked, allowed, next, victims, marked, focus }) {
  const board = new Board(variant, { isLabelled: false });
  const { element, geometry } = board;
  const isMove = clicked.length > 1 || (clicked.length > 0 && next.length === 0);
  // A click that only names a victim, as after a mill, is no part of the piece's path.
  const path = clicked.filter((square, index) => index < 2 || !victims.includes(square));
  const isShown = (square) => focus.length === 0 || focus.includes(square);
  const pieces = [...frame.pieces].map((letter, square) => (isShown(square) ? letter : ".")).join("");
  board.show({ ...frame, pieces, threatened: [] });
  board.mark({ clicked: isMove ? [] : clicked, targets: next, noted: marked });
  board.showDecisive(clicked.length === 0 ? marked : []);
  element.append(
    svg(
      "g",
      { class: allowed ? "sketch" : "sketch forbidden" },
      isMove && drawArrow(path, geometry, true),
      victims.map((square) => cross(geometry.centre(square), BADGE)),
      !allowed && cross(geometry.centre(clicked.at(-1)), BAR),
    ),
  );
  if (focus.length > 0) {
    element.setAttribute("viewBox", crop(geometry, [...focus, ...clicked, ...next]));
  }
  element.classList.add("illustration");
  element.setAttribute("aria-label", caption);
  return element;
}
