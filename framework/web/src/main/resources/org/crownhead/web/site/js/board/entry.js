// Enters a move square by square, asking the server for the continuations after each, or for why there are none.

import { Choices } from "./choices.js";
import { promptFor } from "./prompt.js";
import { Refusal } from "./refusal.js";

const NO_ENTRY = { next: [], moves: [] };

const isEmpty = ({ next, moves }) => next.length + moves.length === 0;

export class MoveEntry {
  #board;
  #page;
  #initial = NO_ENTRY;
  #entry = NO_ENTRY;
  #clicked = [];
  #whyClosed;
  #queue = Promise.resolve();
  #generation = 0;

  /**
   * The page has fetchEntry(clicked), which resolves to an entry, and play(text). It may have showPrompt(text), which
   * is told what the user should do next, and isTouchMove.
   */
  constructor(board, page) {
    this.#board = board;
    this.#page = page;
    this.isTouchMove = page.isTouchMove;
    this.choices = new Choices(board, (text) => this.#play(text));
    this.refusal = new Refusal(board);
  }

  /** Starts a turn with the entry for no clicks, or with none and a reason if the user is not to move. */
  open(initial = NO_ENTRY, whyClosed = null) {
    this.#generation++;
    this.#initial = initial;
    this.#whyClosed = whyClosed;
    this.refusal.hideIfStale();
    this.#show([], initial, false);
  }

  cancel() {
    this.refusal.hide();
    this.#show([], this.#initial, false);
  }

  /** Returns the last square clicked, if a move has been started. */
  get lastClicked() {
    return this.#clicked.at(-1);
  }

  /** Returns the square whose piece a drag from this one would move, if any. A piece that is stuck is dragged too. */
  dragSource(square) {
    if (square === this.lastClicked) {
      return this.#clicked[0];
    }
    return this.#isMovable(square) && this.#begins(square) ? square : null;
  }

  /** Queues a click or a drop behind those that the server has yet to answer. */
  click(square, isDrop = false) {
    const generation = this.#generation;
    const step = this.#queue.then(() => generation === this.#generation && this.#handleClick(square, isDrop));
    this.#queue = step.catch((error) => {
      this.cancel();
      this.refusal.show(error.message);
    });
  }

  /** Returns whether the mover has a piece on a square, in a turn that may move one. */
  #isMovable(square) {
    const isOwn = (it) => this.#board.pieces.at(it)?.side === this.#board.frame.turn;
    return (
      (this.#initial.next.includes(square) && this.#board.pieces.at(square) !== undefined) ||
      (this.#initial.next.some(isOwn) && isOwn(square))
    );
  }

  /** Returns whether a click on a square begins a new move, rather than going on with the one in hand. */
  #begins(square) {
    if (this.#clicked.length === 0 || this.#board.geometry.heldIn(square)) {
      return true;
    }
    const isAnotherPiece = this.#clicked.length === 1 ? this.#isMovable(square) : this.#initial.next.includes(square);
    return isAnotherPiece && !this.#entry.next.includes(square);
  }

  /** Where every move drops the same piece, a click on the board needs none on the hand before it. */
  #beginning(square) {
    const [first, ...others] = this.#initial.next;
    const { geometry } = this.#board;
    const isDrop = others.length === 0 && geometry.heldIn(first) && !geometry.heldIn(square);
    return isDrop && !this.#isMovable(square) ? [first, square] : [square];
  }

  async #handleClick(square, isDrop) {
    this.refusal.hide();
    if (isEmpty(this.#initial)) {
      return this.#whyClosed && this.refusal.show(this.#whyClosed);
    }
    const generation = this.#generation;
    const goesOn = isDrop || !this.#begins(square);
    const clicked = goesOn ? [...this.#clicked, square] : this.#beginning(square);
    const entry = await this.#page.fetchEntry(clicked);
    // Under touch-move, even a click with no continuation may change which moves are allowed.
    const initial = entry.bound ? await this.#page.fetchEntry([]) : this.#initial;
    if (generation !== this.#generation) {
      return;
    }
    this.#initial = initial;
    if (isEmpty(entry)) {
      this.#keepAfterRefusal(square, goesOn);
      return this.refusal.show(entry.refusal, square);
    }
    this.#show(clicked, entry, !isDrop);
    if (entry.next.length === 0 && entry.moves.length === 1) {
      this.#play(entry.moves[0].text);
    }
  }

  /** A move that can go on stays in hand. So does a piece that is stuck, so that its target gets a reason too. */
  #keepAfterRefusal(square, goesOn) {
    if (goesOn && !isEmpty(this.#entry)) {
      this.#show(this.#clicked, this.#entry, false);
    } else if (!goesOn && this.#isMovable(square)) {
      this.#show([square], NO_ENTRY, false);
    } else {
      this.cancel();
    }
  }

  async #play(text) {
    const initial = this.#initial;
    const generation = ++this.#generation;
    this.#initial = NO_ENTRY;
    this.#entry = NO_ENTRY;
    this.#whyClosed = null;
    this.choices.show(NO_ENTRY);
    try {
      await this.#page.play(text);
    } catch (error) {
      this.refusal.show(error.message);
    }
    if (generation === this.#generation) {
      this.open(initial);
    }
  }

  #show(clicked, entry, isAnimated) {
    const { pieces, variant } = this.#board;
    const isBegun = clicked.length > 0 && !isEmpty(entry);
    const offered = isBegun ? entry : this.#initial;
    const isObliged = !isBegun && (offered.mustCapture || offered.bound);
    this.#clicked = clicked;
    this.#entry = entry;
    pieces.showPartialMove(clicked, isAnimated);
    // Where a piece may go on any free square, marking them all would say nothing.
    const isAnywhere = variant.squares.every(
      ({ playable }, square) => !playable || pieces.at(square) || offered.next.includes(square),
    );
    const marks = {
      clicked,
      targets: offered.next.filter((square) => isBegun || !(isAnywhere || pieces.at(square))),
      obliged: offered.next.filter((square) => isObliged && pieces.at(square)),
    };
    this.#board.mark(marks);
    this.choices.show(offered);
    this.#page.showPrompt?.(isEmpty(offered) ? null : promptFor(this.#board, offered, isBegun, marks));
  }
}
