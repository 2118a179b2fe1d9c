// The library page: lists what the server keeps, and follows it.

import { showFailure } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, setChildren } from "../page/dom.js";
import { showLibraryWarning } from "../page/library-warning.js";
import { attachDeletion } from "./deletion.js";
import { itemRow, searchText } from "./item-row.js";

const POLL_MILLIS = 3000;
const MEGABYTE = 1e6;

const filter = byId("filter").elements;
const confirmDeletion = attachDeletion(refresh);

let items = [];
/** The row of each item by its JSON. An unchanged row stays, and so do its focus and a press on it. */
let rows = new Map();
let requests = 0;
let timer;

const count = (number) => number.toLocaleString("en");
const countItems = (number) => `${count(number)} ${number === 1 ? "item" : "items"}`;

function shownItems() {
  const words = filter.query.value.toLowerCase().split(/\s+/);
  return items
    .filter(({ kind }) => [kind, ""].includes(filter.kind.value))
    .filter((item) => words.every((word) => searchText(item).includes(word)));
}

/** Rules cannot be deleted before the games that were played by them. */
function rulesLast(some) {
  return some.toSorted((a, b) => (a.kind === "variants") - (b.kind === "variants"));
}

function showItems() {
  const shown = shownItems();
  const list = byId("items");
  rows = new Map(
    shown.map((item) => [JSON.stringify(item), rows.get(JSON.stringify(item)) ?? itemRow(item, confirmDeletion)]),
  );
  const wanted = new Set(rows.values());
  for (const row of [...list.children].filter((each) => !wanted.has(each))) {
    row.remove();
  }
  let next = list.firstChild;
  for (const row of wanted) {
    next = row === next ? next.nextSibling : list.insertBefore(row, next).nextSibling;
  }
  byId("empty").hidden = items.length > 0;
  byId("filter").hidden = items.length === 0;
  byId("delete-shown").hidden = shown.length < 2;
  byId("count").textContent =
    shown.length < items.length ? `${count(shown.length)} of ${countItems(items.length)}` : "";
}

function showUsage({ count: used, bytes, limit, warning }) {
  const megabytes = (Math.ceil((10 * bytes) / MEGABYTE) / 10).toLocaleString("en");
  byId("usage").textContent = `${countItems(used)}, ${megabytes} MB`;
  byId("limit").textContent =
    `The library holds up to ${countItems(limit.items)} or ${count(limit.bytes / MEGABYTE)} MB. When it is full, a new ` +
    "item replaces the oldest game that is over or has no move; every page warns of that beforehand. " +
    "Analyses, matches, rules and unfinished games are never dropped.";
  showLibraryWarning(warning);
}

/** Asks again by itself while a match runs, or until the server answers. */
async function refresh() {
  const request = ++requests;
  const { library, error } = await fetchJson("library").then(
    (answer) => ({ library: answer }),
    (failure) => ({ error: failure }),
  );
  if (request !== requests) {
    return;
  }
  clearTimeout(timer);
  if (error) {
    showFailure(error, byId("trouble"));
  } else {
    ({ items } = library);
    setChildren(byId("trouble"));
    showUsage(library);
    showItems();
  }
  if (error || items.some(({ state }) => state === "running")) {
    timer = setTimeout(refresh, POLL_MILLIS);
  }
}

byId("filter").addEventListener("input", showItems);
byId("filter").addEventListener("submit", (event) => event.preventDefault());
byId("delete-shown").addEventListener("click", () => confirmDeletion(rulesLast(shownItems())));
addEventListener("focus", refresh);
addEventListener("visibilitychange", () => document.hidden || refresh());
await refresh();
