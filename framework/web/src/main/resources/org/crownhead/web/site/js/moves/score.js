// Turns the score of a best line into text and into a height of the evaluation bar. The sign is 1 if White moves.

/** A score is this many times the log-odds of the expected points. */
const SCALE = 250;

export function formatScore({ score, mate }, sign) {
  const value = (mate ?? score) * sign;
  const plus = value > 0 ? "+" : "";
  return `${value < 0 ? "−" : plus}${mate === undefined ? Math.abs(value / 100).toFixed(2) : `M${Math.abs(value)}`}`;
}

export function whiteShare({ score, mate }, sign) {
  return mate === undefined ? 1 / (1 + Math.exp((-sign * score) / SCALE)) : Number(sign * mate > 0);
}
