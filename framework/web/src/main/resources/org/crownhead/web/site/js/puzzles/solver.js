// The board, the words and the buttons with which a list of tasks is worked through.

import { mountBoard } from "../board/mount.js";
import { action, onSubmit } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { toolButton } from "../page/icons.js";
import { hasOpposingSides, variantById } from "../page/variants.js";
import { Attempt } from "./attempt.js";

export class Solver {
  #set;
  #index;
  #attempt;
  #board;
  #entry;
  #tools;

  /** Takes what loadTasks returns. */
  constructor(set) {
    const tool = (name, label, work) => toolButton(name, label, action(work));
    this.#set = set;
    this.#tools = {
      hint: tool("hint", "Hint", () => this.#hint()),
      reveal: tool("play", "Show the move", () => this.#attempt.reveal()),
      analyse: tool("analyse", "Analyse", () => location.assign(`/analysis.html#${set.tasks[this.#index].address}`)),
      next: tool("next", "Next", () => this.open(this.#index + 1)),
    };
    byId("title").textContent = set.title;
    setChildren(byId("actions"), Object.values(this.#tools));
    setChildren(
      byId("numbers"),
      set.tasks.map((_, index) => html("button", { type: "button", click: action(() => this.open(index)) }, index + 1)),
    );
    onSubmit(byId("typed"), ({ move }) => this.#playTyped(move));
  }

  async open(index) {
    const task = this.#set.tasks[index];
    const variant = variantById(task.line.variant);
    // An attempt that has been left may still be waiting for its reply.
    const ifCurrent =
      (method) =>
      (...values) =>
        attempt === this.#attempt && method.apply(this, values);
    const attempt = new Attempt(task, { show: ifCurrent(this.#show), say: ifCurrent(this.#say) });
    this.#index = index;
    this.#attempt = attempt;
    ({ board: this.#board, entry: this.#entry } = mountBoard(byId("stage"), variant, {
      fetchEntry: (clicked) => fetchJson("entry", { line: attempt.line(), clicked }),
      play: (text) => attempt.play(text),
    }));
    history.replaceState(null, "", `#${this.#set.addressOf(index)}`);
    byId("source").textContent = task.source;
    for (const [number, button] of [...byId("numbers").children].entries()) {
      button.ariaCurrent = number === index ? "step" : null;
    }
    this.#tools.next.disabled = index + 1 === this.#set.tasks.length;
    await attempt.begin();
  }

  #show({ frame, entry }, isNext, isOpen) {
    if (!this.#board.frame) {
      this.#board.setFlipped(frame.turn === "black" && hasOpposingSides(this.#board.variant));
    }
    this.#board.show(frame, isNext);
    this.#entry.open(isOpen ? entry : undefined);
  }

  #say(heading, text, tone = "") {
    const { isSolved, isHelped } = this.#attempt;
    byId("status").className = `task ${tone}`;
    setChildren(byId("status"), html("b", {}, heading), text);
    this.#tools.hint.disabled = this.#tools.reveal.disabled = isSolved;
    if (isSolved) {
      Object.assign(byId("numbers").children[this.#index], {
        className: isHelped ? "helped" : "solved",
        title: isHelped ? "Solved with help" : "Solved",
      });
    }
  }

  async #hint() {
    const board = this.#board;
    const square = await this.#attempt.hint();
    board.showDecisive(square === undefined ? [] : [square]);
  }

  async #playTyped(field) {
    field.select();
    try {
      await this.#attempt.play(field.value);
      field.value = "";
    } catch (error) {
      this.#entry.refusal.show(error.message);
    }
  }
}
