// Reads what a review has written into a game's comments. Lichess writes its own in the same form.

const SCORE = /\[%eval (#?)([+-]?\d+(?:\.\d+)?)(?:, ?\d+)? ?]/;
const VERDICT = /(?:(Inaccuracy|Mistake|Blunder)\. )?([^\s.]+) was best\./;
/** Of a mate that is allowed or missed, lichess gives the judgement only as a glyph. */
const GLYPHS = { 6: "inaccuracy", 2: "mistake", 4: "blunder" };

function lastMatch(node, pattern) {
  return (node.ply.comments ?? []).map((text) => text.match(pattern)).findLast(Boolean);
}

/** Returns White's {score} or {mate} after a node's move, if a comment gives it. */
export function scoreOf(node) {
  const [found, isMate, number] = lastMatch(node, SCORE) ?? [];
  return found && (isMate ? { mate: Number(number) } : { score: 100 * number });
}

/** Returns the {judgement, best} of a node's move, if a review has marked it. */
export function verdictOf(node) {
  const [found, word, best] = lastMatch(node, VERDICT) ?? [];
  const judgement = word?.toLowerCase() ?? (node.ply.glyphs ?? []).map((glyph) => GLYPHS[glyph]).find(Boolean);
  return found && judgement && { judgement, best };
}

export function withoutScore(comment) {
  return comment.replace(SCORE, "").trim();
}

/** Returns the nodes of the main line that are worse than an inaccuracy. */
export function mistakesOf(root) {
  return root.line().filter((node) => ["mistake", "blunder"].includes(verdictOf(node)?.judgement));
}
