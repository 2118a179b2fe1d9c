// One row of the library: a link that goes on with the item, and buttons that download and delete it.

import { action } from "../page/action.js";
import { fetchFile } from "../page/api.js";
import { html } from "../page/dom.js";
import { saveFile } from "../page/download.js";
import { icon } from "../page/icons.js";
import { variants } from "../page/variants.js";

const KINDS = { games: "Game", analyses: "Analysis", matches: "Match", variants: "Rules" };
const MAX_VARIANTS = 3;

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

const installed = (id) => variants.find((variant) => variant.id === id);

function variantNames(ids) {
  return ids.length > MAX_VARIANTS ? `${ids.length} variants` : ids.map((id) => installed(id)?.name ?? id).join(", ");
}

function formatTime(changed) {
  const date = new Date(changed);
  return date.toDateString() === new Date().toDateString() ? `Today, ${TIME.format(date)}` : DATE.format(date);
}

/** An analysis is never finished, so saying so would say nothing. */
function badge({ kind, state }) {
  return { running: "Running", unfinished: kind !== "analyses" && "Unfinished" }[state];
}

function picture({ variants: [first] }) {
  const pieces = installed(first)?.pieces.filter(({ side }) => side === "white") ?? [];
  return html("span", { class: "picture" }, pieces.length > 0 && html("img", { src: pieces.at(-1).art, alt: "" }));
}

function rowButton(name, verb, item, work) {
  const attributes = { type: "button", class: "tool", title: verb, "aria-label": `${verb} ${item.title}` };
  return html("button", { ...attributes, click: action(work) }, icon(name));
}

function summary(item) {
  // A rule file's title is its game's name already.
  return [KINDS[item.kind], item.kind !== "variants" && variantNames(item.variants), item.detail]
    .filter(Boolean)
    .join(" · ");
}

/** Returns all that a search looks at. */
export function searchText(item) {
  return [item.title, summary(item), badge(item) || ""].join(" ").toLowerCase();
}

export function itemRow(item, confirmDeletion) {
  const { kind, id, title, state, changed, page } = item;
  return html(
    "li",
    { class: state, "data-id": id },
    html(
      "a",
      { href: page },
      picture(item),
      html(
        "span",
        { class: "title" },
        html("b", {}, title),
        badge(item) && html("span", { class: "badge" }, badge(item)),
      ),
      html("span", { class: "summary" }, summary(item)),
      html("time", { datetime: changed }, formatTime(changed)),
    ),
    rowButton("download", "Download", item, async () => saveFile(await fetchFile(`library/${kind}/${id}/file`))),
    rowButton("cut", "Delete", item, () => confirmDeletion([item])),
  );
}
