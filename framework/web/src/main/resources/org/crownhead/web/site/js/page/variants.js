// The installed variants, and helpers that display them.

import { fetchJson } from "./api.js";
import { html } from "./dom.js";
import { capitalise } from "./format.js";

export const variants = await fetchJson("variants");

/** The variants under their headings, the featured ones first. */
export const groups = Map.groupBy(
  variants.toSorted((a, b) => b.featured - a.featured),
  ({ featured, group }) => capitalise(featured ? "featured" : group),
);

/** Returns whether every word of a query occurs in a variant's id, name, summary or group. */
export function matches({ id, name, summary, group }, query) {
  const text = [id, name, summary, group].join(" ").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function variantById(id) {
  const variant = variants.find((it) => it.id === id);
  if (!variant) {
    throw new Error(`no variant "${id}" is installed`);
  }
  return variant;
}

/** Returns the kind of piece that a frame's letter stands for, or undefined for an empty square. */
export function pieceOf(variant, letter) {
  return variant.pieces.find((piece) => piece.letter === letter);
}

/** Returns whether the sides start at opposite ends or have hands there, so that the board has an orientation. */
export function hasOpposingSides(variant) {
  const sides = [...variant.start.pieces].map((letter) => pieceOf(variant, letter)?.side);
  return "hands" in variant.start || (sides.includes("white") && sides.lastIndexOf("white") < sides.indexOf("black"));
}

export function variantOptions(isOffered = () => true) {
  return [...groups].map(([label, members]) => {
    const options = members.filter(isOffered).map(({ id, name }) => html("option", { value: id }, name));
    return options.length > 0 && html("optgroup", { label }, options);
  });
}
