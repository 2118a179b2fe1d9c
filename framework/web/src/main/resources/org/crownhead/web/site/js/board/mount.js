// A page's main board, on which moves can be entered.

import { setChildren } from "../page/dom.js";
import { Board } from "./board.js";
import { MoveEntry } from "./entry.js";
import { fitLayout } from "./geometry.js";
import { attachKeyboard } from "./keyboard.js";
import { attachPointer } from "./pointer.js";

/** Mounts a variant's board in the host element. See MoveEntry for the page parameter. */
export function mountBoard(host, variant, page) {
  const board = new Board(variant, { hasSound: true });
  const entry = new MoveEntry(board, page);
  attachPointer(board, entry);
  setChildren(host, board.element, entry.choices.element, entry.refusal.element, attachKeyboard(board, entry));
  fitLayout(host.closest("main"), variant);
  host.onkeydown = (event) => {
    if (event.key === "Escape") {
      entry.cancel();
      board.element.focus();
    }
  };
  return { board, entry };
}
