// Says whose turn it is and what to do next, or how the game has ended and why.

import { html, setChildren } from "../page/dom.js";
import { asSentence, capitalise } from "../page/format.js";
import { resultFor, userSide } from "./state.js";

function headline(state) {
  const { outcome, thinking, frames } = state;
  if (outcome) {
    const words = userSide(state)
      ? { win: "You win", loss: "You lose" }
      : { win: `${capitalise(outcome.winner ?? "")} wins` };
    return words[resultFor(state)] ?? "Draw";
  }
  if (thinking) {
    return "Crownhead is thinking…";
  }
  return userSide(state) ? "Your turn" : `${capitalise(frames.at(-1).turn)} to move`;
}

/** A screen reader hears whichever line changes, so one that has not changed is left alone. */
function write(element, text) {
  if (element.textContent !== (text || "")) {
    element.textContent = text || "";
  }
}

export class Status {
  #host;
  #move = html("span", { class: "visually-hidden" });
  #headline = html("p", { class: "headline" });
  #reason = html("p", { class: "reason" });
  #prompt = html("p", { class: "prompt" });
  #notes = html("p", { class: "remarks" });
  #trouble = html("p", { class: "failure" });

  constructor(host) {
    this.#host = host;
    setChildren(host, this.#move, this.#trouble, this.#headline, this.#reason, this.#prompt, this.#notes);
  }

  show(state) {
    write(this.#move, state.frames.at(-1).move?.text);
    write(this.#headline, headline(state));
    write(this.#reason, state.explanation?.words);
    // The server's first line is the turn or the result, which the headline has said.
    write(this.#notes, state.status.slice(1).join("\n"));
    this.#host.dataset.result = state.outcome ? resultFor(state) : "";
    document.title = `${headline(state)} · Crownhead`;
  }

  showPrompt(text) {
    write(this.#prompt, text);
  }

  showTrouble(error) {
    write(this.#trouble, error && `${asSentence(error.message)}\nTrying again…`);
  }
}
