// The form of a rule file: a row for each key of the schema, which shows the file's own value or else the inherited one.

import { html, setChildren } from "../page/dom.js";
import { capitalise } from "../page/format.js";
import { icon } from "../page/icons.js";
import { fits, inWords } from "./schema.js";
import { valueEditor } from "./value-editor.js";

/** These are set by choosing a game to begin from. */
const HIDDEN = ["$schema", "version", "extends", "family"];
const NAMING = ["name", "id", "summary", "description"];

const valueAt = (object, path) => path.reduce((inner, key) => inner?.[key], object);
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

class Row {
  #path;
  #schema;
  #change;
  #host = html("div");
  /** The value in the control, as JSON. It is made anew only for another, so that it keeps the focus. */
  #shown = null;
  #inherited;

  constructor(path, schema, change) {
    const words = capitalise(inWords(path.at(-1)));
    const reset = `Take back the change of ${path.map(inWords).join(": ")}`;
    this.#path = path;
    this.#schema = schema;
    this.#change = (value) => change(path, value);
    this.element = html(
      "div",
      { class: "rule", "data-key": path.join(".") },
      html("span", {}, words, html("small", {}, schema.description)),
      path[0] !== "id" &&
        html(
          "button",
          { type: "button", class: "tool", title: reset, "aria-label": reset, click: () => this.#change(undefined) },
          icon("undo"),
        ),
      this.#host,
    );
  }

  show(file, rules, parentRules) {
    const stated = valueAt(file, this.#path);
    this.#inherited = valueAt(parentRules, this.#path);
    const value = this.#isMerged() ? { ...this.#inherited, ...stated } : (stated ?? valueAt(rules, this.#path));
    this.element.classList.toggle("stated", stated !== undefined && !NAMING.includes(this.#path[0]));
    // A field that has just been emptied is not filled with the inherited value under the user's hands.
    const isEmptied = this.#shown === undefined && this.#host.contains(document.activeElement);
    if (JSON.stringify(value) !== this.#shown && !isEmptied) {
      this.#draw(value);
    }
  }

  /** Whether the file states only the entries that differ, as of the pieces. */
  #isMerged() {
    return Boolean(this.#schema.additionalProperties) && fits(this.#schema.additionalProperties, false);
  }

  #draw(value) {
    const focused = this.#host.contains(document.activeElement) && document.activeElement.ariaLabel;
    const label = this.#path.map(inWords).join(": ");
    const set = (changed, isReshaped) => this.#set(changed, isReshaped);
    this.#shown = JSON.stringify(value);
    setChildren(this.#host, valueEditor({ schema: this.#schema, value, label, set, inherited: this.#inherited }));
    [...this.#host.querySelectorAll("[aria-label]")].find((control) => control.ariaLabel === focused)?.focus();
  }

  #set(value, isReshaped) {
    this.#shown = JSON.stringify(value);
    if (isReshaped) {
      this.#draw(JSON.parse(this.#shown));
    }
    const changes = () => Object.entries(value).filter(([key, entry]) => !isSame(entry, this.#inherited?.[key]));
    this.#change(this.#isMerged() ? Object.fromEntries(changes()) : value);
  }
}

export class RuleForm {
  #host;
  #change;
  #schema;
  #rows = [];

  /** Takes change(path, value), where a path lists keys, and an undefined value is taken out of the file. */
  constructor(host, change) {
    this.#host = host;
    this.#change = change;
  }

  /** Shows a file, with the values of all its game's rules and of its parent's. */
  show(schema, file, rules, parentRules) {
    if (schema !== this.#schema) {
      this.#schema = schema;
      this.#build(schema, parentRules);
    }
    for (const row of this.#rows) {
      row.show(file, rules, parentRules);
    }
  }

  #build({ properties }, rules) {
    const keys = Object.keys(properties).filter((key) => !HIDDEN.includes(key) && !NAMING.includes(key));
    const isGroup = (key) => properties[key].properties || properties[key].additionalProperties;
    const single = (key) => [[key], properties[key]];
    const inside = (key) => Object.entries(properties[key].properties).map(([name, schema]) => [[key, name], schema]);
    const sections = [
      ["Name", NAMING.map(single)],
      ["Start and result", keys.filter((key) => key in rules && !isGroup(key)).map(single)],
      ...keys.filter(isGroup).map((key) => [capitalise(key), properties[key].properties ? inside(key) : [single(key)]]),
      ["Files and engines", keys.filter((key) => !(key in rules)).map(single)],
    ].map(([heading, fields]) => [heading, fields.map(([path, schema]) => new Row(path, schema, this.#change))]);
    this.#rows = sections.flatMap(([, rows]) => rows);
    setChildren(
      this.#host,
      sections.map(([heading, rows]) =>
        html(
          "details",
          {},
          html("summary", {}, heading),
          rows.map(({ element }) => element),
        ),
      ),
    );
  }
}
