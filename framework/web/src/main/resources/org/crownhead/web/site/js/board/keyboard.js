// Lets the arrow keys move a cursor over a board, and Enter or Space click its square.

import { html, setChildren, svg } from "../page/dom.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const KEYS = [
  ["← ↑ ↓ →", "choose a square"],
  ["Enter", "pick up, put down"],
  ["Esc", "let go"],
  ["F", "flip"],
];

/** Returns the elements that tell a screen reader what is under the cursor, and show the keys. */
export function attachKeyboard(board, entry) {
  const { element, geometry, variant } = board;
  const cursor = svg("g", { class: "cursor" });
  const liveRegion = html("p", { class: "visually-hidden", "aria-live": "polite" });
  const home = variant.width + Math.floor(variant.width / 2);
  let square = variant.squares[home] && geometry.centre(home) ? home : geometry.drawing.cells[0].square;

  function describe() {
    const held = geometry.heldIn(square);
    if (held) {
      return `${held.side} ${held.name}, ${board.hands.count(square)} in hand`;
    }
    const { name, number } = variant.squares[square];
    const piece = board.pieces.at(square);
    return `${number || name}, ${piece ? `${piece.side ?? ""} ${piece.name}` : "empty"}`;
  }

  function showCursor() {
    setChildren(cursor, svg("path", geometry.outline(square)));
    liveRegion.textContent = describe();
  }

  element.append(cursor);
  element.setAttribute("tabindex", 0);
  element.setAttribute("role", "application");
  element.setAttribute("aria-description", "The arrow keys choose a square, Enter clicks it and Escape lets go.");
  element.addEventListener("focus", showCursor);
  element.addEventListener("keyup", () => element.classList.add("by-keyboard"));
  element.addEventListener("blur", () => element.classList.remove("by-keyboard"));
  element.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step) {
      square = geometry.step(square, step);
    } else if (event.key === "Enter" || event.key === " ") {
      entry.click(square);
    } else {
      return;
    }
    event.preventDefault();
    showCursor();
  });
  const keys = KEYS.map(([key, does]) => html("span", {}, html("kbd", {}, key), ` ${does}`));
  return [liveRegion, html("p", { class: "keys" }, keys)];
}
