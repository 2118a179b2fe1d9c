// Changes the pieces on a board by clicks and drags. It takes the place of a MoveEntry for the pointer and the keyboard.

const EMPTY = ".";

export const MOVE = "move";
export const ERASE = "erase";

export class SetupEntry {
  /** MOVE, ERASE, or the letter of the piece that a click places. */
  tool = MOVE;
  /** The square whose piece has been picked up. */
  lastClicked;
  #board;
  #onChange;

  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
  }

  /** The pieces, the hands and the turn, as the routes take them. */
  get setup() {
    const { pieces, hands, turn } = this.#board.frame;
    return { pieces, hands, turn };
  }

  show({ pieces, hands, turn }) {
    this.lastClicked = undefined;
    this.#board.show({ pieces, hands, turn });
    this.#board.pieces.finish();
  }

  change(fields) {
    this.show({ ...this.setup, ...fields });
    this.#onChange();
  }

  clear() {
    this.change({ pieces: EMPTY.repeat(this.setup.pieces.length), hands: {} });
  }

  cancel() {
    this.show(this.setup);
  }

  dragSource(square) {
    const isFree = this.tool === MOVE && [undefined, square].includes(this.lastClicked);
    return isFree && !this.#board.geometry.heldIn(square) && this.#board.pieces.at(square) ? square : null;
  }

  click(square) {
    const held = this.#board.geometry.heldIn(square);
    if (held) {
      return this.#changeHand(held, this.#board.hands.count(square) + (this.tool === ERASE ? -1 : 1));
    }
    if (!this.#board.variant.squares[square].playable) {
      return this.cancel();
    }
    const letters = [...this.setup.pieces];
    if (this.tool !== MOVE) {
      letters[square] = this.tool === ERASE || letters[square] === this.tool ? EMPTY : this.tool;
    } else if (this.lastClicked === undefined) {
      return this.#pickUp(square);
    } else {
      const letter = letters[this.lastClicked];
      letters[this.lastClicked] = EMPTY;
      letters[square] = letter;
    }
    this.change({ pieces: letters.join("") });
  }

  #pickUp(square) {
    if (this.#board.pieces.at(square)) {
      this.lastClicked = square;
      this.#board.mark({ clicked: [square] });
    }
  }

  #changeHand({ side, letter }, count) {
    const { hands = {}, pieces } = this.setup;
    const held = Math.max(0, Math.min(pieces.length, count));
    this.change({ hands: { ...hands, [side]: { ...hands[side], [letter]: held } } });
  }
}
