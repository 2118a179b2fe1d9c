// Draws the pieces and animates their moves.

import { svg } from "../page/dom.js";
import { pieceOf } from "../page/variants.js";
import { CELL } from "./geometry.js";
import { appear, travel, vanish } from "./motion.js";

const EMPTY = ".";

export class Pieces {
  layer = svg("g", { class: "pieces" });
  #variant;
  #geometry;
  #letters = "";
  #images = new Map();
  /** The origin of a partly entered move, and the square on which its piece is shown. */
  #partialMove = null;
  #dragged = null;

  constructor(variant, geometry) {
    this.#variant = variant;
    this.#geometry = geometry;
  }

  /** Returns the kind of piece on a square, if there is one. */
  at(square) {
    return pieceOf(this.#variant, this.#letters[square]);
  }

  /**
   * Shows a letter on each square, and then on top of each slot of the hands. The piece that made a move follows its
   * route; any other comes from the nearest of its kind.
   */
  show(letters, route) {
    const dropped = this.#geometry.heldIn(route[0]) ? route[0] : null;
    const changed = [...letters].flatMap((letter, square) =>
      letter === this.#letters[square] && square !== dropped ? [] : [square],
    );
    const leaving = new Set(changed.filter((square) => this.#images.has(square)));
    const arriving = changed.filter((square) => letters[square] !== EMPTY);
    const movements = this.#movements(letters, route, leaving, arriving);
    const before = new Map(this.#images);
    const isTurned = (square) =>
      route.length > 0 && !route.includes(square) && before.has(square) && letters[square] !== EMPTY;
    for (const square of changed) {
      this.#images.delete(square);
    }
    for (const square of leaving) {
      this.#remove(before.get(square), square, route, isTurned(square));
    }
    for (const { from, path } of movements) {
      this.#place(before.get(from), path, letters);
    }
    for (const square of arriving.filter((it) => !this.#images.has(it))) {
      const image = svg("image", { width: CELL, height: CELL });
      this.#place(image, [square], letters);
      if (this.#letters) {
        appear(image, isTurned(square));
      }
    }
    this.#letters = letters;
    this.#partialMove = null;
    this.release();
    this.align();
  }

  /** Positions every piece, as after the board has been flipped. */
  align() {
    for (const [square, image] of this.#images) {
      if (image !== this.#dragged) {
        image.style.translate = this.#translation(this.#partialMove?.from === square ? this.#partialMove.to : square);
      }
    }
  }

  /** Shows the piece of a partly entered move on its last square, and dims the pieces that it has jumped. */
  showPartialMove(squares, isAnimated) {
    const image = this.#images.get(squares[0]);
    const shown = this.#partialMove?.to ?? squares[0];
    this.#partialMove = image && squares.length > 1 ? { from: squares[0], to: squares.at(-1) } : null;
    if (this.#partialMove && isAnimated && shown !== this.#partialMove.to) {
      this.#animateAlong(image, [shown, this.#partialMove.to]);
    }
    const onBoard = squares.filter((square) => !this.#geometry.heldIn(square));
    const passed = onBoard.slice(1).flatMap((to, hop) => this.#geometry.between(onBoard[hop], to));
    for (const [square, other] of this.#images) {
      other.classList.toggle("passed", passed.includes(square) && this.at(square).side !== this.at(squares[0])?.side);
    }
    this.align();
  }

  /** Keeps a square's piece under the pointer, until it is released. */
  drag(square, { x, y }) {
    const image = this.#images.get(square);
    if (image && image !== this.#dragged) {
      this.layer.append(image);
      this.#dragged = image;
      image.classList.add("dragged");
    }
    image?.style.setProperty("translate", `${x - CELL / 2}px ${y - CELL / 2}px`);
  }

  /** Finishes all animations at once. */
  finish() {
    for (const animation of this.layer.getAnimations({ subtree: true })) {
      animation.finish();
    }
  }

  release() {
    this.#dragged?.classList.remove("dragged");
    this.#dragged = null;
  }

  /** Pairs arriving pieces with leaving ones, and takes those out of the set. */
  #movements(letters, route, leaving, arriving) {
    const [from, to] = [route[0], route.at(-1)];
    const movements = [];
    const landed = pieceOf(this.#variant, letters[to]);
    const isMover = route.length > 1 && landed && this.at(from)?.side === landed.side;
    if (isMover && (from === to || (leaving.has(from) && arriving.includes(to)))) {
      const rest = this.#partialMove?.to === to ? [to] : route;
      movements.push({ from, path: rest });
      leaving.delete(from);
    }
    for (const square of arriving.filter((it) => it !== movements[0]?.path.at(-1))) {
      const [nearest] = [...leaving]
        .filter((it) => this.#letters[it] === letters[square])
        .sort((a, b) => this.#geometry.distance(a, square) - this.#geometry.distance(b, square));
      if (leaving.delete(nearest)) {
        movements.push({ from: nearest, path: this.#partialMove?.to === square ? [square] : [nearest, square] });
      }
    }
    return movements;
  }

  #place(image, path, letters) {
    const square = path.at(-1);
    const { art, side, name } = pieceOf(this.#variant, letters[square]);
    if (image.getAttribute("href") !== art) {
      image.setAttribute("href", art);
    }
    image.dataset.piece = `${side ?? "neutral"} ${name}`;
    image.dataset.on = this.#geometry.nameOf(square);
    this.#images.set(square, image);
    this.layer.append(image);
    if (path.length > 1) {
      this.#animateAlong(image, path);
    }
  }

  #animateAlong(image, path) {
    travel(
      image,
      path.map((square) => this.#translation(square)),
    );
  }

  /** A victim goes as the move passes it. A captor that goes too first makes its move. */
  #remove(image, square, route, isTurned) {
    const isEntered = this.#partialMove !== null;
    const hops = Math.max(0, route.length - 1);
    const passing = route.slice(1).findIndex((to, hop) => this.#geometry.between(route[hop], to).includes(square));
    if (square === route[0] && hops > 0 && !isEntered) {
      image.style.translate = this.#translation(route.at(-1));
      this.#animateAlong(image, route);
    }
    delete image.dataset.on;
    vanish(image, isEntered || isTurned ? 0 : passing < 0 ? hops * 0.8 : passing + 0.5, isTurned);
  }

  #translation(square) {
    const { x, y } = this.#geometry.centre(square);
    return `${x - CELL / 2}px ${y - CELL / 2}px`;
  }
}
