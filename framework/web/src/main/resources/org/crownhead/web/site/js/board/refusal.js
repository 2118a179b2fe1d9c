// Says why a move is refused, at the top edge of the board, until the next click or move.

import { html, setChildren, svg } from "../page/dom.js";
import { asSentence } from "../page/format.js";
import { playSound } from "./sound.js";

const GAP_PIXELS = 4;

export class Refusal {
  element = html("p", { class: "refusal", role: "alert" });
  #mark = svg("g", { class: "refused" });
  #board;
  #position;

  constructor(board) {
    this.#board = board;
    board.element.append(this.#mark);
  }

  /** Shows a reason, and outlines the square that was refused if there is one. */
  show(reason, square = null) {
    const { element, geometry, frame } = this.#board;
    this.#position = frame.position;
    this.element.textContent = asSentence(reason);
    setChildren(this.#mark, square !== null && svg("path", geometry.outline(square)));
    // It covers the board only where the screen has no room above.
    const room = element.getBoundingClientRect().top - GAP_PIXELS;
    this.element.style.top = `${-Math.min(room, this.element.offsetHeight + GAP_PIXELS)}px`;
    playSound("refusal");
  }

  hide() {
    setChildren(this.element);
    setChildren(this.#mark);
  }

  hideIfStale() {
    if (this.#board.frame?.position !== this.#position) {
      this.hide();
    }
  }
}
