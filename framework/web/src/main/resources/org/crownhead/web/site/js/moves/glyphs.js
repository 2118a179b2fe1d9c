// The symbols and meanings of numeric annotation glyphs: those of the PGN standard, and the usual ones beyond it.

/** The glyphs that judge a move, the best first. */
export const JUDGEMENTS = [3, 1, 5, 6, 2, 4];

/** Many systems have no font with the stacked signs for a slight advantage, so those are spelt out. */
const GLYPHS = {
  1: ["!", "Good move"],
  2: ["?", "Mistake"],
  3: ["!!", "Brilliant move"],
  4: ["??", "Blunder"],
  5: ["!?", "Interesting move"],
  6: ["?!", "Dubious move"],
  7: ["□", "Forced move"],
  8: ["□", "Only move"],
  9: ["??", "Worst move"],
  10: ["=", "Drawish"],
  11: ["=", "Equal and quiet"],
  12: ["=", "Equal and active"],
  13: ["∞", "Unclear"],
  14: ["+=", "White is slightly better"],
  15: ["=+", "Black is slightly better"],
  16: ["±", "White is better"],
  17: ["∓", "Black is better"],
  18: ["+−", "White is winning"],
  19: ["−+", "Black is winning"],
  20: ["+−−", "White is crushing"],
  21: ["−−+", "Black is crushing"],
  140: ["∆", "With the idea"],
  141: ["∇", "Aimed against"],
  142: ["≥", "Better is"],
  143: ["≤", "Worse is"],
  144: ["=", "Equivalent is"],
  145: ["RR", "Editor's remark"],
  146: ["N", "Novelty"],
};

/** Runs of glyphs that alternate between White and Black: the first, the last, their symbol and what that side has. */
const ADVANTAGES = [
  [22, 23, "⊙", "is in zugzwang"],
  [24, 29, "○", "has more space"],
  [30, 35, "⟳", "leads in development"],
  [36, 39, "↑", "has the initiative"],
  [40, 41, "→", "has the attack"],
  [44, 47, "=∞", "has compensation"],
  [48, 53, "⊞", "controls the centre"],
  [54, 59, "⟫", "controls the kingside"],
  [60, 65, "⟪", "controls the queenside"],
  [130, 135, "⇆", "has counterplay"],
  [136, 139, "⊕", "is short of time"],
];

/** Returns a glyph's symbol and its meaning. One that has no symbol keeps its number. */
export function describeGlyph(glyph) {
  const [, , symbol, what] = ADVANTAGES.find(([first, last]) => first <= glyph && glyph <= last) ?? [];
  if (symbol) {
    return [symbol, `${glyph % 2 ? "Black" : "White"} ${what}`];
  }
  return GLYPHS[glyph] ?? [`$${glyph}`, `Glyph ${glyph}`];
}
