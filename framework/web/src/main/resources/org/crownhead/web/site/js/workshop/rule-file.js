// Reads, changes and writes the text of a rule file.

import { isObject } from "./schema.js";

const MAX_LINE_LENGTH = 72;
const MAX_FILES = 26;

/** Returns the object that a text holds, or null. */
export function parse(text) {
  try {
    const file = JSON.parse(text);
    return isObject(file) ? file : null;
  } catch {
    return null;
  }
}

/** Writes a value on one line where it fits, as the built-in files are written. */
function write(value, indent) {
  if (typeof value !== "object" || value === null) {
    return JSON.stringify(value);
  }
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const parts = Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `) + write(inner, `${indent}  `));
  const line = open + parts.join(", ") + close;
  return indent && line.length <= MAX_LINE_LENGTH
    ? line
    : `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}

export function format(file) {
  return `${write(file, "")}\n`;
}

/** Returns a file with a value at a path of keys. A group that is left empty goes too. */
export function withValue(object, [key, ...rest], value) {
  const inner = rest.length > 0 ? withValue(isObject(object[key]) ? object[key] : {}, rest, value) : value;
  const isEmptyGroup = rest.length > 0 && Object.values(inner).every((each) => each === undefined);
  return { ...object, [key]: isEmptyGroup ? undefined : inner };
}

/**
 * Fits a position in FEN to a board's size. Ranks come and go in the middle, and files on the right, though those of the
 * kings and the corners stay, for castling. Returns undefined for another notation, or for a size that no board has.
 */
export function resize(position, width, height) {
  const [, placement, rest] = position.match(/^([^ []*\/[^ []*)(.*)$/) ?? [];
  if (!placement || ![width, height].every((size) => Number.isInteger(size) && size > 1 && size <= MAX_FILES)) {
    return undefined;
  }
  const ranks = placement.split("/").map((rank) => rank.replace(/\d+/g, (run) => ".".repeat(Math.min(run, MAX_FILES))));
  const kept = Math.min(height, ranks.length);
  const top = Math.floor(kept / 2);
  const fitted = [...ranks.slice(0, top), ...Array(height - kept).fill(""), ...ranks.slice(top - kept)];
  const rows = fitted.map((rank) => rank.match(/\+?[^+~]~?/g) ?? []);
  const files = [...Array(Math.max(width, rows[0].length)).keys()];
  const mayGo = (file) => file > 0 && file < files.length - 1 && !rows.some((row) => /^k$/i.test(row[file] ?? ""));
  const dropped = files
    .filter(mayGo)
    .reverse()
    .slice(0, files.length - width);
  const left = files.filter((file) => !dropped.includes(file));
  const spell = (row) => left.map((file) => row[file] ?? ".").join("");
  return rows.map((row) => spell(row).replace(/\.+/g, (run) => run.length)).join("/") + rest;
}
