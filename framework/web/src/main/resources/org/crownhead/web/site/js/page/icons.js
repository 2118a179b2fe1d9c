// Icons on a 24-unit grid, and toolbar buttons.

import { html, svg } from "./dom.js";

const PATHS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  unfold: "M7 10l5 5 5-5",
  close: "M7 7l10 10M17 7 7 17",
  flip: "M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14M12.5 15.5 16 19l3.5-3.5",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-4",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h4",
  promote: "M5 4.5h14M12 20V9M7.5 13.5 12 9l4.5 4.5",
  comment: "M4.5 5.5h15v10.5H11l-4 3.5V16H4.5z",
  hint: "M9.5 20h5M9.5 16.5c0-2.5-3-3.5-3-7.5a5.5 5.5 0 0 1 11 0c0 4-3 5-3 7.5z",
  draw: "M6 9.5h12M6 14.5h12",
  resign: "M6 21V4M6 5c4-2 7 3 13 0v9c-6 3-9-2-13 0",
  analyse: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  open: "M4 18V6h5.5l2 2.5H20V18z",
  play: "M8 5.5v13l10.5-6.5z",
  add: "M12 5v14M5 12h14",
  cut: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  again: "M19 12a7 7 0 1 1-2.3-5.2M19 4v4.5h-4.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  review: "M4 4v16h16M7 15l4-5 3 3 5-7",
  puzzle: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7 17 10.5",
  diagram: "M4 4h16v16H4zM12 4v16M4 12h16",
  move: "M6 3.5v15l4-3.5 2.5 5.5 2.5-1.2-2.5-5.3H18z",
  balance: "M12 4v16M8 20h8M5 7h14M5 7l-2.5 7h5zM19 7l-2.5 7h5z",
  theme: "M19.5 14.5A8 8 0 1 1 9.5 4.5a7 7 0 0 0 10 10z",
};

export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}

/** Creates an icon button, whose label is visually hidden unless its toolbar is labelled. */
export function toolButton(name, label, click) {
  return html(
    "button",
    { type: "button", id: `tool-${name}`, class: "tool", title: label, click },
    icon(name),
    html("span", {}, label),
  );
}
