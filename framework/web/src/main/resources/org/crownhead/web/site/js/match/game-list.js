// A match's finished games, the latest first, each a link to Analysis.

import { html, setChildren } from "../page/dom.js";
import { formatReason } from "../page/format.js";
import { formatPoints, pointsOf, variantName } from "./names.js";

export class GameList {
  #host;
  #matchId;
  #shown = [];

  constructor(host, matchId) {
    this.#host = host;
    this.#matchId = matchId;
  }

  /** Games that are already listed stay in place, so that a new one does not take the focus from them. */
  show(games) {
    const isContinued = this.#shown.length > 0 && this.#shown.every(({ game }, index) => game === games[index]?.game);
    const added = games.slice(isContinued ? this.#shown.length : 0).map((game) => this.#row(game));
    if (!isContinued) {
      setChildren(this.#host, games.length === 0 && html("p", {}, "No game has ended yet."));
    }
    this.#host.prepend(...added.reverse());
    this.#shown = games;
  }

  #row({ game, variant, stage, white, black, outcome }) {
    const name = (side, text) => html(outcome.winner === side ? "b" : "span", { class: side }, text);
    const score = ["white", "black"].map((side) => formatPoints(pointsOf(side, outcome))).join("–");
    return html(
      "a",
      { href: `/analysis.html#${new URLSearchParams({ match: this.#matchId, number: game })}` },
      html("span", { class: "number" }, game),
      name("white", white),
      html("span", { class: "score" }, score),
      name("black", black),
      html("small", {}, [formatReason(outcome.reason), variantName(variant), stage].filter(Boolean).join(" · ")),
    );
  }
}
