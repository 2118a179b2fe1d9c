// Turns the score of a best line into text and into a height of the evaluation bar. The sign is 1 if White moves.

/** The score that fills about three quarters of the bar. */
const BAR_SCALE = 280;

export function formatScore({ score, mate }, sign) {
  const value = (mate ?? score) * sign;
  const plus = value > 0 ? "+" : "";
  return `${value < 0 ? "−" : plus}${mate === undefined ? Math.abs(value / 100).toFixed(2) : `M${Math.abs(value)}`}`;
}

export function whiteShare({ score, mate }, sign) {
  return mate === undefined ? 1 / (1 + Math.exp((-sign * score) / BAR_SCALE)) : Number(sign * mate > 0);
}
