// The gallery: each installed variant with a picture of its idea, and its rules.

import { Board } from "../board/board.js";
import { drawIllustration } from "../board/illustration.js";
import { showRules } from "../board/rules.js";
import { fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { groups, matches, variantById } from "../page/variants.js";

/** The games that were played to try a rule file out are in the library, and not here. */
const listed = [...groups].filter(([heading]) => heading !== "Workshop trials");

async function explain(variant) {
  showRules(byId("rules"), variant);
  byId("change").hidden = true;
  byId("about").showModal();
  const { parents, kept } = await fetchJson("workshop");
  const isKept = Object.hasOwn(kept, variant.id);
  byId("change").hidden = !isKept && !parents.includes(variant.id);
  byId("change").onclick = () =>
    location.assign(`/workshop.html#${isKept ? `item=${kept[variant.id]}` : `from=${variant.id}`}`);
}

function drawCover(variant) {
  if (variant.cover !== null) {
    return drawIllustration(variant, variant.illustrations[variant.cover]);
  }
  const board = new Board(variant, { isLabelled: false });
  board.show(variant.picture);
  return board.element;
}

/** Draws each board when it comes near the screen, since each fetches the pictures of its pieces. */
const pictures = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      setChildren(target, drawCover(variantById(target.parentElement.dataset.variant)));
      pictures.unobserve(target);
    }
  },
  { rootMargin: "100% 0px" },
);

function card(variant) {
  const play = `/play.html?variant=${variant.id}`;
  const picture = html("a", { class: "picture", href: play, tabindex: -1, "aria-label": variant.name });
  pictures.observe(picture);
  return html(
    "article",
    { class: "card", "data-variant": variant.id },
    picture,
    html("h3", {}, variant.name),
    html("p", {}, variant.summary),
    html(
      "footer",
      {},
      html("a", { href: play, "aria-label": `Play ${variant.name}` }, "Play"),
      html("a", { href: `/analysis.html#variant=${variant.id}`, "aria-label": `Analyse ${variant.name}` }, "Analyse"),
      html(
        "button",
        { type: "button", "aria-label": `Rules of ${variant.name}`, click: () => explain(variant) },
        "Rules",
      ),
    ),
  );
}

function search(query) {
  const cards = [...document.querySelectorAll("[data-variant]")];
  for (const element of cards) {
    element.hidden = !matches(variantById(element.dataset.variant), query);
  }
  byId("found").textContent = cards.every((element) => element.hidden) ? `No game matches “${query}”.` : "";
  byId("jumps").hidden = query !== "";
}

byId("close").addEventListener("click", () => byId("about").close());
byId("search").addEventListener("input", ({ target }) => search(target.value));
setChildren(
  byId("jumps"),
  listed.map(([heading, { length }], index) =>
    html("a", { href: `#group-${index}` }, heading, " ", html("span", {}, length)),
  ),
);
setChildren(
  byId("groups"),
  listed.map(([heading, members], index) =>
    html(
      "section",
      { id: `group-${index}` },
      html("h2", {}, heading),
      html("div", { class: "cards" }, members.map(card)),
    ),
  ),
);
search(byId("search").value);
