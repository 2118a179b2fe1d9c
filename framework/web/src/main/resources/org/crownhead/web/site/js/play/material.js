// What a side has captured, and how far that puts it ahead.

import { html } from "../page/dom.js";
import { pieceOf } from "../page/variants.js";

const PAWN_VALUE = 100;

/** Returns the letters of the pieces that a side has captured. A piece flipped in place does not count. */
function capturedBy(side, frames) {
  return frames
    .slice(1)
    .flatMap(({ move, pieces }, ply) =>
      frames[ply].turn === side
        ? move.victims.filter((at) => pieces[at] === "." || move.route.includes(at)).map((at) => frames[ply].pieces[at])
        : [],
    );
}

/** Returns a side's material less its opponent's, on the board and in hand. */
function balance(side, { pieces, hands }, variant, values) {
  return variant.pieces.reduce((sum, { letter, side: owner }, index) => {
    const count = pieces.split(letter).length - 1 + (hands?.[owner]?.[letter] ?? 0);
    return owner ? sum + (owner === side ? count : -count) * values[index] : sum;
  }, 0);
}

/** Draws a side's gains over some frames, the most valuable first. The values are those of the variant's pieces. */
export function drawMaterial(side, frames, variant, values) {
  const worth = (letter) => values[variant.pieces.indexOf(pieceOf(variant, letter))];
  const captured = capturedBy(side, frames).sort((a, b) => worth(b) - worth(a));
  const gain = balance(side, frames.at(-1), variant, values) - balance(side, frames[0], variant, values);
  const lead = Math.round(gain / PAWN_VALUE);
  // Beside a hand, a row of captured pieces would be taken for a second one.
  const kinds = "hands" in variant.start ? [] : [...Map.groupBy(captured, String)];
  return [
    kinds.map(([letter, { length }]) => {
      const { art, name } = pieceOf(variant, letter);
      return html("span", {}, html("img", { src: art, alt: name }), length > 1 && length);
    }),
    captured.length > 0 && lead > 0 && values.every((value) => value >= 0) && html("b", {}, `+${lead}`),
  ];
}
