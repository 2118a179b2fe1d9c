// The rule file that is being written, what the server says of it, and its earlier texts. This browser remembers them.

import { fetchJson } from "../page/api.js";
import { variants } from "../page/variants.js";
import { format, parse, resize, withValue } from "./rule-file.js";

const STORAGE_KEY = "workshop";
const MAX_UNDO = 30;
/** Keys that are typed within this time of each other are one change, to check and to undo. */
const DEBOUNCE_MILLIS = 250;
const RETRY_MILLIS = 2000;

export class Draft {
  text = "";
  /** The id of the game in the gallery that this is a version of, if any. */
  keptId = null;
  /** The last valid text, with its {variant, rules}. */
  valid = null;
  /** The same of a file that extends the same game, and changes nothing. */
  parent = null;
  /** What is wrong with the text, or null. */
  problem = null;
  #earlier = [];
  #timer = null;
  #parentKey;
  /** The start that was last fitted to the board, and the one that it was made from. */
  #fitted;
  #onChange;

  constructor(onChange) {
    const { text = "", keptId = null, earlier = [] } = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {};
    Object.assign(this, { text, keptId });
    this.#earlier = earlier;
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** The last valid version of this game, or else its parent. */
  get nearestValid() {
    return this.valid && parse(this.valid.text).extends === parse(this.text)?.extends ? this.valid : this.parent;
  }

  /** Begins a file that extends a game and changes nothing yet, with an id that is free. */
  extend({ id, name }) {
    const stem = `my-${id}`.slice(0, 36);
    const isFree = (candidate) => !variants.some((variant) => variant.id === candidate);
    const free = [stem, ...variants.map((_, index) => `${stem}-${index + 2}`)].find(isFree);
    return this.open(format({ version: 1, id: free, extends: id, name: `My ${name}`.slice(0, 60), group: "workshop" }));
  }

  /** Replaces the whole file. */
  open(text, keptId = null) {
    this.#remember();
    Object.assign(this, { text, keptId });
    return this.check();
  }

  /** Takes the text as it is being typed. */
  type(text) {
    if (this.#timer === null) {
      this.#remember();
    }
    this.text = text;
    this.store();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), DEBOUNCE_MILLIS);
  }

  /** Sets one value. A start in FEN follows the size of the board, since no other would be valid. */
  change(path, value) {
    let file = withValue(parse(this.text), path, value);
    if (path[0] === "board" && this.parent) {
      // From the start that was chosen, so that a board that shrinks and grows again has lost no piece.
      const chosen = file.start === this.#fitted?.start ? this.#fitted?.chosen : file.start;
      const { width, height } = { ...this.parent.rules.board, ...JSON.parse(JSON.stringify(file.board ?? {})) };
      const start = resize(chosen ?? this.parent.rules.start, width, height);
      file = start ? { ...file, start: start === this.parent.rules.start ? undefined : start } : file;
      this.#fitted = { start: file.start, chosen };
    }
    this.type(format(file));
  }

  undo() {
    const { text, keptId } = this.#earlier.pop();
    // An earlier text of a game that has been kept since is a version of that game.
    Object.assign(this, { text, keptId: parse(text)?.id === this.keptId ? this.keptId : keptId });
    return this.check();
  }

  /** Asks the server about the text, and returns whether it is valid. */
  async check() {
    const { text } = this;
    clearTimeout(this.#timer);
    this.#timer = null;
    this.store();
    const [answer] = await Promise.all([
      fetchJson("workshop/check", { text }).catch((error) => ({ error })),
      this.#findParent(parse(text)),
    ]);
    if (text === this.text) {
      this.problem = answer.error?.message ?? null;
      this.valid = answer.error ? this.valid : { text, ...answer };
      this.#onChange();
      if (answer.error && !answer.error.status) {
        this.#timer = setTimeout(() => this.check(), RETRY_MILLIS);
      }
    }
    return !answer.error;
  }

  store() {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ text: this.text, keptId: this.keptId, earlier: this.#earlier }));
  }

  #remember() {
    if (this.text && this.text !== this.#earlier.at(-1)?.text) {
      this.#earlier = [...this.#earlier, { text: this.text, keptId: this.keptId }].slice(-MAX_UNDO);
    }
  }

  /** The parent's rules are those of a file that extends it and states nothing. */
  async #findParent(file) {
    const key = file && format({ id: "workshop-parent", extends: file.extends, family: file.family });
    if (key && key !== this.#parentKey) {
      const parent = await fetchJson("workshop/check", { text: key }).catch(() => null);
      this.parent = parent ? { text: key, ...parent } : this.parent;
      this.#parentKey = parent ? key : null;
    }
  }
}
