// The pairings of each round of a Swiss or a knockout.

import { html, setChildren } from "../page/dom.js";
import { formatPoints } from "./names.js";

function entry(player, text, hasWon) {
  return html("p", { class: hasWon && "won" }, html("span", {}, player), html("span", {}, text));
}

function pairing({ player, opponent, points, opponentPoints, tieBreaks }, isComplete) {
  return html(
    "li",
    {},
    entry(player, formatPoints(points), isComplete && points > opponentPoints),
    entry(opponent, formatPoints(opponentPoints), isComplete && opponentPoints > points),
    tieBreaks > 0 && html("small", {}, `With ${tieBreaks} tie-break${tieBreaks > 1 ? "s" : ""}`),
  );
}

/** Takes what `match --json` prints. */
export function showRounds(host, { rounds }) {
  const round = ({ name, complete, pairings, byes }) =>
    html(
      "div",
      {},
      html("h3", {}, name),
      html(
        "ul",
        {},
        pairings.map((each) => pairing(each, complete)),
        byes.map((player) => html("li", {}, entry(player, "bye", false))),
      ),
    );
  setChildren(host, rounds.map(round));
}
