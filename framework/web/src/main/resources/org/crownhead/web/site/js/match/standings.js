// A match's table of players, overall or in one variant.

import { html, setChildren } from "../page/dom.js";
import { formatPoints, pointsOf } from "./names.js";

const RECENT_GAMES = 12;

function formatElo({ elo, eloError95, remark }) {
  if (elo === null) {
    return `No Elo: ${remark}`;
  }
  const rounded = Math.round(elo);
  const error = eloError95 === null ? `(${remark})` : `± ${Math.round(eloError95)}`;
  return `Elo ${["−", "", "+"][Math.sign(rounded) + 1]}${Math.abs(rounded)} ${error}`;
}

function recentResults(player, games) {
  return games
    .filter(({ white, black }) => white === player || black === player)
    .slice(-RECENT_GAMES)
    .map(({ white, outcome }) => pointsOf(white === player ? "white" : "black", outcome))
    .map((points) => html("span", { "data-points": points }, formatPoints(points)));
}

/** Returns the index of the last round in which a player of a knockout stood, or one more if it won. */
function roundReached(player, { rounds, winner }) {
  const isIn = ({ pairings, byes }) =>
    byes.includes(player) || pairings.some((pairing) => [pairing.player, pairing.opponent].includes(player));
  return player === winner ? rounds.length : rounds.findLastIndex(isIn);
}

/** Returns the rows with their ranks: by the format's own order overall, and by points in one variant. */
function ranked(results, variant) {
  const { standings } = variant ? results.variants[variant] : results;
  if (!variant && results.format === "swiss") {
    const totals = (player) => standings.find((row) => row.player === player);
    return results.swiss.map((row, index) => ({ ...totals(row.player), ...row, rank: index + 1 }));
  }
  const isKnockout = !variant && results.format === "knockout";
  const merit = (row) => (isKnockout ? roundReached(row.player, results) : row.points);
  return standings
    .map((row) => ({ ...row, rank: 1 + standings.filter((other) => merit(other) > merit(row)).length }))
    .sort((a, b) => a.rank - b.rank);
}

function heading(text, meaning) {
  return html("th", { scope: "col" }, meaning ? html("abbr", { title: meaning }, text) : text);
}

/** Takes what `match --json` prints, a variant's id or an empty text for all, and the games of that choice. */
export function showStandings(table, results, variant, games) {
  const rows = ranked(results, variant);
  const hasMatchPoints = "matchPoints" in rows[0];
  const line = (row) =>
    html(
      "tr",
      {},
      html("td", { class: "rank" }, row.rank),
      html("th", { scope: "row" }, row.player, html("small", {}, row.games > 0 && formatElo(row))),
      html("td", { class: "recent" }, recentResults(row.player, games)),
      [row.wins, row.draws, row.losses].map((count) => html("td", {}, count)),
      html("td", { class: !hasMatchPoints && "total" }, formatPoints(row.points)),
      hasMatchPoints && html("td", { class: "total" }, formatPoints(row.matchPoints)),
    );
  const headings = [
    heading("#", "Rank"),
    heading("Player"),
    html("th", { scope: "col", class: "recent" }, "Latest games"),
    heading("W", "Won"),
    heading("D", "Drawn"),
    heading("L", "Lost"),
    heading("Points"),
    hasMatchPoints && heading("MP", "Match points: one for each pairing won or bye"),
  ];
  setChildren(table, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows.map(line)));
}
