// Remembers, in this browser, which boards the user has flipped.

const MAX_KEPT = 100;

const kept = () => JSON.parse(localStorage.getItem("flipped") ?? "[]");

export function isFlipKept(id) {
  return kept().includes(id);
}

export function keepFlip(id, isFlipped) {
  const others = kept().filter((other) => other !== id);
  localStorage.setItem("flipped", JSON.stringify((isFlipped ? [...others, id] : others).slice(-MAX_KEPT)));
}
