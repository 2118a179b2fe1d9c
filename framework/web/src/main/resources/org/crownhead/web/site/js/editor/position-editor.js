// A dialog in which a position of any variant is set up. The server says what is wrong with it after every change.

import { Board } from "../board/board.js";
import { fitLayout } from "../board/geometry.js";
import { attachKeyboard } from "../board/keyboard.js";
import { attachPointer } from "../board/pointer.js";
import { action } from "../page/action.js";
import { html } from "../page/dom.js";
import { asSentence, capitalise } from "../page/format.js";
import { icon } from "../page/icons.js";
import { ERASE, MOVE, SetupEntry } from "./setup-entry.js";

function choice(name, value, label, content) {
  const input = html("input", { type: "radio", name, value, "aria-label": label });
  return html("label", { title: label }, input, content);
}

function palette({ pieces }) {
  return html(
    "fieldset",
    { class: "palette", "aria-label": "What a click does" },
    choice("tool", MOVE, "Move pieces", icon("move")),
    choice("tool", ERASE, "Remove pieces", icon("cut")),
    pieces
      .toSorted((a, b) => (a.side === "black") - (b.side === "black"))
      .map(({ letter, side, name, art }) =>
        choice("tool", letter, `${side ?? "neutral"} ${name}`, html("img", { src: art, alt: "" })),
      ),
  );
}

class PositionEditor {
  #judge;
  #entry;
  #fields;
  #verdict = html("p", { class: "verdict", role: "status" });
  #actions;
  /** The server's answer to the latest change. */
  #answer;
  /** The last legal text that was given, whose other fields a change on the board keeps. */
  #basis;

  constructor(variant, frame, { judge, actions, isFlipped = false }) {
    const board = new Board(variant);
    const button = (label, click) => html("button", { type: "button", click }, label);
    this.#judge = judge;
    this.#entry = new SetupEntry(board, () => this.#ask({ ...this.#entry.setup, basis: this.#basis }));
    this.#actions = actions.map((each) => ({
      ...each,
      element: button(
        each.label,
        action(() => this.#use(each)),
      ),
    }));
    this.#actions.at(-1).element.classList.add("primary");
    const form = html(
      "form",
      { class: "fields", input: ({ target }) => this.#onInput(target), submit: (event) => event.preventDefault() },
      palette(variant),
      html(
        "fieldset",
        { class: "segments", "aria-label": "Turn" },
        ["white", "black"].map((side) =>
          choice("turn", side, `${capitalise(side)} moves`, `${capitalise(side)} moves`),
        ),
      ),
      html(
        "div",
        { class: "row" },
        button("Start", () => this.#ask({ position: variant.start.position }, true)),
        button("Clear", () => this.#entry.clear()),
        button("Flip", () => board.setFlipped(!board.geometry.isFlipped)),
      ),
      html(
        "label",
        {},
        "As text, with any other fields",
        html("textarea", { name: "position", rows: 2, spellcheck: "false" }),
      ),
      this.#verdict,
    );
    this.#fields = form.elements;
    this.#fields.tool.value = MOVE;
    this.#fields.turn.value = frame.turn;
    board.setFlipped(isFlipped);
    this.#entry.show(frame);
    attachPointer(board, this.#entry);
    this.dialog = html(
      "dialog",
      { class: "position-editor", "aria-label": "Edit the position", close: () => this.dialog.remove() },
      html("div", { class: "stage" }, board.element, attachKeyboard(board, this.#entry)[0]),
      form,
      html(
        "footer",
        {},
        button("Cancel", () => this.dialog.close()),
        this.#actions.map(({ element }) => element),
      ),
    );
    fitLayout(this.dialog, variant);
    this.#ask({ position: frame.position }, true);
  }

  #onInput({ name, value }) {
    if (name === "tool") {
      this.#entry.tool = value;
      this.#entry.cancel();
    } else if (name === "turn") {
      this.#entry.change({ turn: value });
    } else {
      this.#ask({ position: value }, false);
    }
  }

  /** A text that is being typed is left as it is. */
  async #ask(setup, showsText = true) {
    const asked = this.#judge(setup).catch((error) => ({ problem: error.message, notes: [] }));
    this.#answer = asked;
    const { position, frame, problem, notes, over } = await asked;
    if (this.#answer !== asked) {
      return;
    }
    if (showsText && position) {
      this.#fields.position.value = position;
    }
    if (frame && "position" in setup) {
      this.#basis = position;
      this.#entry.show(frame);
      this.#fields.turn.value = frame.turn;
    }
    const faults = "position" in setup ? [problem, "the board does not show this text yet"] : [problem];
    const sentences = problem ? faults : notes.length > 0 ? notes : ["the position is legal"];
    this.#verdict.textContent = sentences.map((text) => `${asSentence(text)}.`).join(" ");
    this.#verdict.classList.toggle("failure", Boolean(problem));
    for (const { element, needsMove } of this.#actions) {
      element.disabled = Boolean(problem || (needsMove && over));
    }
  }

  async #use({ work }) {
    const { position, problem } = await this.#answer;
    if (!problem) {
      await work(position);
      this.dialog.close();
    }
  }
}

/**
 * Opens the editor on a frame. The options are judge(setup), which asks the server; isFlipped; and the actions, each
 * {label, work(position), needsMove}, of which the last is the usual one.
 */
export function editPosition(variant, frame, options) {
  const { dialog } = new PositionEditor(variant, frame, options);
  document.body.append(dialog);
  dialog.showModal();
}
