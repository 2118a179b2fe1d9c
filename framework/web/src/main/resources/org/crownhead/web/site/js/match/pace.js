// The choice of how long each move of a match is shown.

import { html } from "../page/dom.js";

const PAUSES = { Slow: 800, Brisk: 250, "Flat out": 0 };

/** Fills a fieldset with the paces. */
export class PaceChoice {
  #inputs;

  constructor(fieldset) {
    const labels = Object.entries(PAUSES).map(([name, value]) =>
      html("label", {}, html("input", { type: "radio", name: fieldset.id, value }), name),
    );
    fieldset.append(...labels);
    this.#inputs = labels.map((label) => label.control);
    this.pause = PAUSES.Brisk;
  }

  /** The milliseconds after each move. */
  get pause() {
    return Number(this.#inputs.find((input) => input.checked)?.value ?? PAUSES.Brisk);
  }

  set pause(millis) {
    for (const input of this.#inputs) {
      input.checked = Number(input.value) === millis;
    }
  }
}
