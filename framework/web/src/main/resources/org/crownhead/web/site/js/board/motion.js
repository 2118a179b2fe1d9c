// How a piece's image travels, appears and vanishes. Where the user asks for less motion, nothing takes any time.

const HOP_MILLIS = 190;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function millis(hops) {
  return reducedMotion.matches ? 0 : hops * HOP_MILLIS;
}

/** Moves an image through some values of its translate property, a hop each. */
export function travel(image, places) {
  image.animate(
    places.map((translate) => ({ translate, easing: "ease-in-out" })),
    millis(places.length - 1),
  );
}

/** Sets an image down, or turns it face up after the one that it replaces has been turned edgeways. */
export function appear(image, isTurned) {
  const keyframes = isTurned ? { scale: ["0 1", "1"] } : { opacity: [0, 1], scale: ["1.35", "1"] };
  image.animate(keyframes, { delay: isTurned ? millis(1) : 0, duration: millis(1), fill: "backwards" });
}

/** Removes an image after so many hops of the move, by shrinking it or turning it edgeways. */
export function vanish(image, hops, isTurned) {
  const keyframes = isTurned ? { scale: "0 1" } : { opacity: 0, scale: "0.4" };
  image.animate(keyframes, { delay: millis(hops), duration: millis(1), fill: "forwards" }).onfinish = () =>
    image.remove();
}
