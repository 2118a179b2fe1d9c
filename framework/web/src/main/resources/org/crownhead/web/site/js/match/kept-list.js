// The list of the matches in the library, the running ones first.

import { fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { capitalise } from "../page/format.js";
import { variantName } from "./names.js";
import { Poller } from "./poller.js";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** By id. A link is reused, so that it keeps the focus while its match goes on. */
const links = new Map();

function link({ id, page, title, variants, detail, state, changed }) {
  const word = state === "unfinished" ? "stopped" : state;
  const parts = [
    html("b", {}, title),
    html("span", { class: "state", "data-state": word }, capitalise(word)),
    html("span", {}, `${detail} · ${variants.map(variantName).join(", ")}`),
    html("time", { datetime: changed }, DATE.format(new Date(changed))),
  ];
  const element = links.get(id) ?? html("a", { href: page });
  if (element.textContent !== parts.map((part) => part.textContent).join("")) {
    setChildren(element, parts);
  }
  links.set(id, element);
  return element;
}

async function poll(signal) {
  const { items } = await fetchJson("library", undefined, signal);
  const matches = items.filter(({ kind }) => kind === "matches");
  // Running matches change all the time, so they are ordered by id.
  const running = matches.filter(({ state }) => state === "running").sort((a, b) => a.id.localeCompare(b.id));
  const rows = [...new Set([...running, ...matches])].map(link);
  const host = byId("kept");
  if (rows.length === 0) {
    setChildren(host, html("p", {}, "None yet. A match goes on when you close this page, and is kept here."));
  } else if (rows.length !== host.children.length || rows.some((row, index) => row !== host.children[index])) {
    setChildren(host, rows);
  }
}

export function followKeptMatches() {
  return new Poller(poll, byId("kept-failure"));
}
