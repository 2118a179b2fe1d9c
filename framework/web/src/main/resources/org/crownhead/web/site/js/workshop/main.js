// The workshop: a rule file as a form or as text, beside the board and the rules of its game.

import { Board } from "../board/board.js";
import { fitLayout } from "../board/geometry.js";
import { showRules } from "../board/rules.js";
import { showFailure } from "../page/action.js";
import { fetchFile, fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { asSentence } from "../page/format.js";
import { variantById, variantOptions } from "../page/variants.js";
import { Draft } from "./draft.js";
import { parse } from "./rule-file.js";
import { RuleForm } from "./rule-form.js";
import { expand } from "./schema.js";
import { attachTools } from "./tools.js";

/** How the server begins an error. A line means something only to somebody who sees the text. */
const PLACE = /^the rule file:(?:(\d+):)? /;

const { schemas, parents, kept } = await fetchJson("workshop");
const forms = Object.fromEntries(Object.entries(schemas).map(([family, schema]) => [family, expand(schema)]));
const draft = new Draft(show);
const form = new RuleForm(byId("form"), (path, value) => draft.change(path, value));
const showTools = attachTools(draft);
const [formView, textView] = byId("views").elements;
let previewed;

function preview({ variant }) {
  const board = new Board(variant);
  board.show(variant.start);
  setChildren(byId("stage"), board.element);
  fitLayout(byId("page"), variant);
  showRules(byId("rules"), variant);
}

function show() {
  const { text, valid, parent, problem } = draft;
  const file = parse(text);
  formView.disabled = !file || !parent;
  textView.checked ||= formView.disabled;
  byId("form").hidden = textView.checked;
  byId("text").hidden = !textView.checked;
  if (byId("text").value !== text) {
    byId("text").value = text;
  }
  if (!formView.disabled) {
    form.show(forms[parent.variant.family], file, draft.nearestValid.rules, parent.rules);
    byId("parent").value = parents.includes(file.extends) ? file.extends : "";
  }
  const place = (_, line) => (line && textView.checked ? `Line ${line}: ` : "");
  byId("problem").textContent = problem ? asSentence(problem.replace(PLACE, place)) : "";
  byId("page").classList.toggle("invalid", problem !== null);
  if (valid && valid.text !== previewed) {
    previewed = valid.text;
    preview(valid);
  }
  showTools();
}

/** Opens what the URL names, or else what this browser last showed. */
async function openAddress() {
  const { from, item } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  history.replaceState(null, "", location.pathname);
  if (item) {
    const file = await fetchFile(`library/variants/${encodeURIComponent(item)}/file`);
    return draft.open(await file.text(), Object.keys(kept).find((id) => kept[id] === item) ?? null);
  }
  return from || !draft.text ? draft.extend(variantById(from ?? parents[0])) : draft.check();
}

setChildren(
  byId("parent"),
  html("option", { value: "", hidden: true }, "The rules of no other game"),
  variantOptions(({ id }) => parents.includes(id)),
);
byId("parent").addEventListener("change", ({ target }) => draft.extend(variantById(target.value)));
byId("views").addEventListener("change", show);
byId("text").addEventListener("input", ({ target }) => draft.type(target.value));
addEventListener("hashchange", openAddress);
await openAddress().catch((error) => {
  showFailure(error);
  return openAddress();
});
