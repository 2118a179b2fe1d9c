// The buttons over a board for choices that are not squares: a promotion, a pass, or ending a move that could go on.

import { html, setChildren } from "../page/dom.js";
import { capitalise } from "../page/format.js";
import { pieceOf } from "../page/variants.js";

export class Choices {
  element = html("div", { class: "choices" });
  #board;
  #play;

  constructor(board, play) {
    this.#board = board;
    this.#play = play;
  }

  /** Offers the moves that an entry has completed. */
  show({ next, moves }) {
    setChildren(
      this.element,
      moves.map((move) => this.#button(move, moves)),
    );
    this.element.classList.toggle("only", next.length === 0);
    if (next.length === 0 && moves.length > 1) {
      this.element.firstChild.focus();
    }
  }

  #button(move, all) {
    const differsByPiece = all.length > 1 && all.every((other) => other === move || other.piece !== move.piece);
    const piece = differsByPiece && pieceOf(this.#board.variant, move.piece);
    const click = (event) => {
      // A click by keyboard has detail 0, and must return the focus to the board.
      if (event.detail === 0) {
        this.#board.element.focus();
      }
      return event.detail <= 1 && this.#play(move.text);
    };
    return piece
      ? html("button", { type: "button", title: piece.name, click }, html("img", { src: piece.art, alt: piece.name }))
      : html(
          "button",
          { type: "button", class: "primary", click },
          move.piece === "." ? capitalise(move.text) : move.text,
        );
  }
}
