// One of the engine's lines. A click on any of its moves plays the line that far.

import { action } from "../../page/action.js";
import { html } from "../../page/dom.js";
import { moveNumber } from "../../page/format.js";
import { icon } from "../../page/icons.js";

export class BestLine {
  #score = html("b");
  #moves = html("span", { class: "line-moves" });
  #toggle;
  #play;
  #texts = [];

  /** Takes its place among the lines, from 0, and play(texts). Only the first is unfolded to begin with. */
  constructor(rank, play) {
    this.#play = play;
    this.#toggle = html(
      "button",
      {
        type: "button",
        class: "tool",
        "aria-label": `All of line ${rank + 1}`,
        "aria-expanded": String(rank === 0),
        click: () => this.#toggle.setAttribute("aria-expanded", this.#toggle.ariaExpanded !== "true"),
      },
      icon("unfold"),
    );
    this.element = html("div", { class: "best-line" }, this.#score, this.#moves, this.#toggle);
  }

  /** Shows moves, the first of which is the game's ply so numbered. The buttons stay, so no click or focus is lost. */
  show(score, texts, firstPly) {
    this.#texts = texts;
    this.#score.textContent = score;
    this.#toggle.hidden = texts.length === 0;
    for (const extra of [...this.#moves.children].slice(texts.length)) {
      extra.remove();
    }
    texts.forEach((text, index) => {
      const ply = firstPly + index;
      const button = this.#moves.children[index] ?? this.#moves.appendChild(this.#button(index));
      button.textContent = index === 0 || ply % 2 === 0 ? `${moveNumber(ply)} ${text}` : text;
    });
  }

  #button(index) {
    const click = action(() => this.#play(this.#texts.slice(0, index + 1)));
    return html("button", { type: "button", tabindex: index === 0 ? 0 : -1, click });
  }
}
