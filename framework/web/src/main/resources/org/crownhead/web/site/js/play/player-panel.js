// A player's name, captured pieces and clock.

import { playSound } from "../board/sound.js";
import { html, setChildren } from "../page/dom.js";
import { capitalise } from "../page/format.js";
import { variantById } from "../page/variants.js";
import { drawMaterial } from "./material.js";
import { userSide } from "./state.js";

const LOW_TIME_MILLIS = 10_000;

function formatClock(millis) {
  const seconds = Math.floor(millis / 1000);
  const twoDigits = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const whole = minutes >= 60 ? `${Math.floor(minutes / 60)}:${twoDigits(minutes)}` : minutes;
  return `${whole}:${twoDigits(seconds)}${millis < LOW_TIME_MILLIS ? `.${Math.floor(millis / 100) % 10}` : ""}`;
}

function nameOf(side, state) {
  if (state[side].level) {
    return `Crownhead, level ${state[side].level}`;
  }
  return userSide(state) ? `You (${capitalise(side)})` : capitalise(side);
}

function isToMove(side, state) {
  return !state.outcome && state.frames.at(-1).turn === side;
}

export class PlayerPanel {
  #host;
  #clock = html("span", { class: "clock", role: "timer" });
  #side;

  constructor(host) {
    this.#host = host;
  }

  /** Shows a side, with what it had captured after so many plies. */
  show(side, state, plies) {
    const frames = state.frames.slice(0, plies + 1);
    this.#side = side;
    this.#host.classList.toggle("to-move", isToMove(side, state));
    setChildren(
      this.#host,
      html("span", { class: `side ${side}`, title: capitalise(side) }),
      html("span", { class: "name" }, nameOf(side, state)),
      html("span", { class: "taken" }, drawMaterial(side, frames, variantById(state.variant), state.values)),
      state[side].clock !== null && this.#clock,
    );
  }

  /** Brings the clock up to date from a state and the time of its receipt, and returns whether it has run out. */
  tick({ state, receivedAt }) {
    const { clock, level } = state[this.#side];
    if (clock === null) {
      return false;
    }
    const isRunning = isToMove(this.#side, state);
    const remaining = Math.max(0, clock - (isRunning ? performance.now() - receivedAt : 0));
    const isLow = remaining < LOW_TIME_MILLIS;
    if (isLow && isRunning && !level && !this.#clock.classList.contains("low-time")) {
      playSound("lowTime");
    }
    this.#clock.textContent = formatClock(remaining);
    this.#clock.classList.toggle("low-time", isLow);
    return isRunning && remaining === 0;
  }
}
