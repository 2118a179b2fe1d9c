// Handles mouse and touch clicks and drags on a board. A finger that drags no piece scrolls the page.

import { setChildren, svg } from "../page/dom.js";

/** How far a pointer must move, in pixels, for a click to become a drag. */
const DRAG_THRESHOLD = { mouse: 4, touch: 10 };

export function attachPointer(board, entry) {
  const { element, geometry, pieces } = board;
  const hover = svg("g", { class: "hover" });
  const pointOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM().inverse());
  let press = null;

  function release() {
    press = null;
    pieces.release();
    setChildren(hover);
  }

  pieces.layer.before(hover);

  // The arrow keys go on stepping through the game unless the board was given the focus by keyboard.
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    document.activeElement.blur();
  });

  element.addEventListener("pointerdown", (event) => {
    const square = geometry.squareAt(pointOf(event));
    if (event.button !== 0 || square === null || !event.isPrimary) {
      release();
      return entry.cancel();
    }
    // Under touch-move a finger only taps, since a swipe that began on a piece would bind its owner.
    const isFinger = event.pointerType !== "mouse";
    const dragSource = isFinger && entry.isTouchMove ? null : entry.dragSource(square);
    press = {
      square,
      event,
      dragSource,
      threshold: DRAG_THRESHOLD[isFinger ? "touch" : "mouse"],
      mayScroll: isFinger && dragSource === null,
      wasSelected: square === entry.lastClicked,
      hasMoved: false,
    };
    element.setPointerCapture(event.pointerId);
    if (!press.wasSelected && !press.mayScroll) {
      entry.click(square);
    }
  });

  element.addEventListener("touchmove", (event) => press?.mayScroll === false && event.preventDefault(), {
    passive: false,
  });

  element.addEventListener("pointermove", (event) => {
    const square = geometry.squareAt(pointOf(event));
    if (press === null) {
      return element.classList.toggle("can-drag", square !== null && entry.dragSource(square) !== null);
    }
    press.hasMoved ||=
      Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > press.threshold;
    if (press.hasMoved && press.dragSource !== null) {
      pieces.drag(press.dragSource, pointOf(event));
      setChildren(hover, square !== null && svg("path", geometry.outline(square)));
    }
  });

  element.addEventListener("pointerup", (event) => {
    const square = geometry.squareAt(pointOf(event));
    const { hasMoved, dragSource = null, wasSelected, mayScroll, square: from } = press ?? {};
    release();
    if (hasMoved && dragSource !== null && square !== from && square !== null && !geometry.heldIn(square)) {
      entry.click(square, true);
    } else if (wasSelected && !hasMoved) {
      entry.cancel();
    } else if (mayScroll && !hasMoved) {
      entry.click(from);
    } else {
      pieces.align();
    }
  });

  element.addEventListener("pointercancel", () => {
    release();
    pieces.align();
  });
}
