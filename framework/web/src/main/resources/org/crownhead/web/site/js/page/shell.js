// Common to all pages: the header, the theme switch, the library's warning and the display of errors.

import { fetchJson } from "./api.js";
import { html } from "./dom.js";
import { toolButton } from "./icons.js";
import { showLibraryWarning } from "./library-warning.js";
import { notify } from "./notice.js";

const PAGES = {
  "/": "Variants",
  "/play.html": "Play",
  "/analysis.html": "Analysis",
  "/puzzles.html": "Puzzles",
  "/match.html": "Matches",
  "/workshop.html": "Workshop",
  "/library.html": "Library",
};

const root = document.documentElement;

function switchTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

function report(event, error) {
  if (error?.name === "AbortError") {
    // The page aborted the request itself.
    event.preventDefault();
  } else if (error) {
    notify(error.message);
  }
}

root.dataset.theme = localStorage.getItem("theme") ?? "";
addEventListener("unhandledrejection", (event) => report(event, event.reason));
addEventListener("error", (event) => report(event, event.error));

const links = Object.entries(PAGES).map(([href, name]) =>
  html("a", { href, "aria-current": href === location.pathname && "page" }, name),
);
document.body.prepend(
  html(
    "header",
    { class: "masthead" },
    html("a", { class: "brand", href: "/" }, html("img", { src: "/logo.svg", alt: "" }), html("span", {}, "Crownhead")),
    html("nav", {}, links),
    toolButton("theme", "Light or dark", switchTheme),
  ),
);
// The page itself says so if the server does not answer.
fetchJson("library/usage").then(
  ({ warning }) => showLibraryWarning(warning),
  () => {},
);
