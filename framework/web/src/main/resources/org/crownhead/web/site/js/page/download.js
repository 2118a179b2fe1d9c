// Hands a file to the browser to save.

import { html } from "./dom.js";

export function saveFile(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}
