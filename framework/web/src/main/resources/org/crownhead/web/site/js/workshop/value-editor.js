// Makes the control for one value of a rule file, from its part of the schema.
//
// Each function takes a field: {schema, value, label, set(value, isReshaped)}. Setting undefined leaves the value out.
// isReshaped says that the control must be made anew, as when an item is added.

import { html } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { describe, example, fits, inWords, isObject } from "./schema.js";

function select({ label }, options, chosen, choose) {
  return html(
    "select",
    { "aria-label": label, change: ({ target }) => choose(Number(target.value)) },
    chosen < 0 && html("option", { value: -1, hidden: true }, "not set"),
    options.map((text, index) => html("option", { value: index, selected: index === chosen }, text)),
  );
}

function input({ label, schema }, attributes, value, read) {
  const common = { "aria-label": label, value, placeholder: schema.examples?.[0], autocapitalize: "off" };
  return html("input", { ...common, ...attributes, input: ({ target }) => read(target.value) });
}

function iconButton(name, label, click) {
  return html("button", { type: "button", class: "tool", title: label, "aria-label": label, click }, icon(name));
}

function alternatives(field) {
  const { schema, value, set } = field;
  const all = schema.anyOf;
  const chosen = all.findLastIndex((each) => fits(each, value));
  const convert = (other) => {
    const plain = isObject(value) ? (value.white ?? value.letter) : value;
    const [first] = Object.keys(other.properties ?? {});
    return first && fits(other.properties[first], plain)
      ? { [first]: plain }
      : fits(other, plain)
        ? plain
        : example(other);
  };
  const names = all.map((each) => describe(each, all));
  const isOneValue = chosen < 0 || "const" in all[chosen] || all[chosen].enum?.length === 1;
  return html(
    "div",
    { class: "parts" },
    select({ label: `${field.label}: kind` }, names, chosen, (index) => set(convert(all[index]), true)),
    !isOneValue && valueEditor({ ...field, schema: all[chosen] }),
  );
}

/** The order of the ticks is kept, since that of a capture's priorities matters. */
function ticks({ schema, value = [], label, set }) {
  const tick = (word) => {
    const change = ({ target }) => set(target.checked ? [...value, word] : value.filter((it) => it !== word), true);
    const attributes = { type: "checkbox", checked: value.includes(word), "aria-label": `${label}: ${word}`, change };
    return html("label", {}, html("input", attributes), word);
  };
  const words = [...new Set([...schema.items.enum, ...value])];
  const order = value.length > 1 && html("small", {}, `Ticked in this order: ${value.join(", ")}`);
  return html("div", {}, html("div", { class: "ticks" }, words.map(tick)), order);
}

function list({ schema, value = [], label, set }) {
  let items = value;
  const update = (changed, isReshaped) => {
    items = changed;
    set(items, isReshaped);
  };
  const row = (item, index) => {
    const name = `${label} ${index + 1}`;
    const setItem = (changed, isReshaped) => update(items.with(index, changed ?? example(schema.items)), isReshaped);
    return html(
      "div",
      { class: "item" },
      valueEditor({ schema: schema.items, value: item, label: name, set: setItem }),
      iconButton("close", `Remove ${name}`, () => update(items.toSpliced(index, 1), true)),
    );
  };
  const add = () => update([...items, example(schema.items)], true);
  return html("div", { class: "parts" }, value.map(row), html("button", { type: "button", click: add }, "Add one"));
}

/** Returns a function that makes the control for one key of an object. */
function members({ value = {}, label, set }) {
  let object = value;
  return (key, schema) => {
    const setMember = (changed, isReshaped) => {
      object = { ...object, [key]: changed };
      set(object, isReshaped);
    };
    return { schema, value: value[key], label: `${label}: ${inWords(key)}`, set: setMember };
  };
}

function record(field) {
  const member = members(field);
  const parts = Object.entries(field.schema.properties).map(([key, schema]) =>
    html(
      "div",
      { class: "part", title: schema.description },
      html("span", {}, inWords(key)),
      valueEditor(member(key, schema)),
    ),
  );
  return html("div", { class: "parts" }, parts);
}

/** An object whose keys are names. Where false removes an inherited one, that is what removing sets. */
function dictionary(field) {
  const member = members(field);
  const schema = field.schema.additionalProperties;
  const row = (key) => {
    const entry = member(key, schema);
    const remove = () => entry.set(fits(schema, false) && field.inherited?.[key] ? false : undefined, true);
    return html(
      "div",
      { class: "item" },
      html("b", {}, key),
      iconButton("close", `Remove ${key}`, remove),
      valueEditor(entry),
    );
  };
  const name = html("input", { type: "text", "aria-label": `${field.label}: a name`, placeholder: "A piece's name" });
  const add = (event) => {
    event.preventDefault();
    const key = name.value.trim().toLowerCase();
    const letter = key.charAt(0).toUpperCase();
    return key && member(key, schema).set(fits(schema, false) ? letter : example(schema), true);
  };
  return html(
    "div",
    { class: "parts" },
    Object.keys(field.value ?? {}).map(row),
    html("form", { class: "item", submit: add }, name, html("button", { type: "submit" }, "Add")),
  );
}

export function valueEditor(field) {
  const { schema, label, set } = field;
  // A file that was typed may hold a value of any kind, of which the server's error then speaks.
  const value = fits(schema, field.value) ? field.value : undefined;
  const checked = { ...field, value };
  if (schema.anyOf) {
    return alternatives(checked);
  }
  if (schema.enum) {
    return select(field, schema.enum, schema.enum.indexOf(value), (index) => set(schema.enum[index]));
  }
  if (schema.type === "boolean") {
    const attributes = {
      type: "checkbox",
      "aria-label": label,
      checked: value,
      change: ({ target }) => set(target.checked),
    };
    return html("label", { class: "switch" }, html("input", attributes));
  }
  if (schema.type === "integer") {
    const attributes = { type: "number", min: schema.minimum, max: schema.maximum };
    return input(field, attributes, value, (text) => set(text === "" ? undefined : Number(text)));
  }
  if (schema.type === "string") {
    return input(field, { type: "text" }, value, (text) => set(text || (schema.minLength ? undefined : "")));
  }
  if (schema.type === "object") {
    return schema.properties ? record(checked) : dictionary(checked);
  }
  if (schema.items.enum) {
    return ticks(checked);
  }
  const areWords = schema.items.pattern || schema.items.anyOf;
  return areWords
    ? input(field, { type: "text" }, value?.join(" "), (text) => set(text.split(/[\s,]+/).filter(Boolean)))
    : list(checked);
}
