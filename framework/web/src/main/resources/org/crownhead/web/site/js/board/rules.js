// Shows a variant's rules: a picture of each unusual one, and then all of them in words.

import { html, setChildren } from "../page/dom.js";
import { drawIllustration } from "./illustration.js";

function figure(variant, illustration) {
  const picture = drawIllustration(variant, illustration);
  picture.setAttribute("aria-hidden", "true");
  return html("li", {}, html("figure", {}, picture, html("figcaption", {}, illustration.caption)));
}

function textDiagram({ piece, rows, legend }) {
  return html("li", {}, `The ${piece} (${legend}):`, html("pre", {}, rows.join("\n")));
}

export function showRules(host, variant) {
  const { name, summary, rules, diagrams, illustrations } = variant;
  setChildren(
    host,
    html("h2", {}, name),
    html("p", {}, summary),
    html(
      "ul",
      { tabindex: 0, "aria-label": "Rules" },
      illustrations.map((illustration) => figure(variant, illustration)),
      rules.map((rule) => html("li", {}, rule)),
      illustrations.length === 0 && diagrams.map(textDiagram),
    ),
  );
}
