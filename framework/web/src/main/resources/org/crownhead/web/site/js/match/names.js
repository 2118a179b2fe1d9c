// How the Matches page writes variants and points.

import { variants } from "../page/variants.js";

/** A kept match may be in a variant that is no longer installed. */
export function variantName(id) {
  return variants.find((variant) => variant.id === id)?.name ?? id;
}

export function formatPoints(points) {
  return Number.isInteger(points) ? `${points}` : `${Math.floor(points) || ""}½`;
}

/** Returns the points that a side has from an outcome. */
export function pointsOf(side, { winner }) {
  return winner ? Number(winner === side) : 0.5;
}
