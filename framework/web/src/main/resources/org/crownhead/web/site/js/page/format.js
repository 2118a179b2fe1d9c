// Formats sides, outcomes and move numbers for display.

export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Capitalises a message, unless it begins with a file's name, a square or a move. */
export function asSentence(text) {
  return /^\S*[.\d]/.test(text) ? text : capitalise(text);
}

export function opponentOf(side) {
  return side === "white" ? "black" : "white";
}

export function formatReason(reason) {
  return reason.replaceAll("-", " ");
}

export function formatOutcome({ winner, reason }) {
  return `${winner ? `${capitalise(winner)} wins` : "Draw"} (${formatReason(reason)})`;
}

/** Numbers a ply, counted from 0: "12." for the side that begins and "12…" for the reply. */
export function moveNumber(ply) {
  return `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."}`;
}
