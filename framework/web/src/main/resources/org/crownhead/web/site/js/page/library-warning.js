// A banner under the header, while the library is so full that it will soon drop games.

import { html, setChildren } from "./dom.js";
import { icon } from "./icons.js";

const STORAGE_KEY = "library-warning";

const banner = html("section", { id: "library-warning", "aria-label": "Warning" });

function dismiss() {
  sessionStorage.setItem(STORAGE_KEY, "dismissed");
  banner.remove();
}

/** Shows the server's warning, unless it is null or has been dismissed in this tab. */
export function showLibraryWarning(warning) {
  if (!warning || sessionStorage.getItem(STORAGE_KEY)) {
    return banner.remove();
  }
  const button = html(
    "button",
    { type: "button", class: "tool", "aria-label": "Dismiss", click: dismiss },
    icon("close"),
  );
  setChildren(banner, html("a", { href: "/library.html" }, warning), button);
  document.querySelector(".masthead").after(banner);
}
