// What the page reads from a game's state.

import { variantById } from "../page/variants.js";

export function humanSides(state) {
  return ["white", "black"].filter((side) => !state[side].level);
}

/** Returns the side of the one person who plays the computer, or null if two people play. */
export function userSide(state) {
  const sides = humanSides(state);
  return sides.length === 1 ? sides[0] : null;
}

/** Returns "win", "draw" or "loss" for a finished game. Between two people, somebody has won. */
export function resultFor(state) {
  const { winner } = state.outcome;
  if (!winner) {
    return "draw";
  }
  return state[winner].level ? "loss" : "win";
}

export function lineOf({ variant, frames }) {
  return { variant, position: frames[0].position, moves: frames.slice(1).map((frame) => frame.move.text) };
}

/** Returns the request for another game on the same terms, from the same position or from a new one. */
export function requestLike(state, isSamePosition) {
  const { variant, frames, white, black, drill, strict, clock } = state;
  const { position } = frames[0];
  const isKept = isSamePosition && position !== variantById(variant).start.position;
  return {
    line: { variant, position: isKept ? position : null },
    level: white.level ?? black.level,
    side: drill ? null : userSide(state),
    clock,
    strict,
    drill,
  };
}
