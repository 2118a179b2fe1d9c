// The form that starts a match.

import { onSubmit } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { groups, variants } from "../page/variants.js";
import { variantName } from "./names.js";
import { PaceChoice } from "./pace.js";

const FORMAT_HINTS = {
  "round-robin": "Every player meets every other, in each variant.",
  gauntlet: "The player that you chose first meets each of the others.",
  swiss: "Players with similar results meet in each round. They are seeded in the order that you chose them.",
  knockout: "The winner of each pairing goes on. Players are seeded in the order that you chose them.",
};

const form = byId("plan");
const pace = new PaceChoice(byId("first-pace"));
/** In the order in which they were chosen. */
const players = new Set(["Level 6", "Level 4"]);

function chip(name, value, label, checked) {
  return html("label", {}, html("input", { type: "checkbox", name, value, checked }), label);
}

function chosenVariants() {
  return new FormData(form).getAll("variant");
}

/** Shows the fields and the hints that the choices so far call for. */
function update() {
  const { format, limit, player } = form.elements;
  for (const input of player) {
    players[input.checked ? "add" : "delete"](input.value);
  }
  for (const input of player) {
    const isSeeded = input.checked && format.value !== "round-robin";
    input.parentElement.dataset.seed = isSeeded ? [...players].indexOf(input.value) + 1 : "";
  }
  for (const label of form.querySelectorAll("[data-for]")) {
    label.hidden = ![format.value, limit.value].includes(label.dataset.for);
    label.control.disabled = label.hidden;
  }
  byId("chosen-variants").textContent = chosenVariants().map(variantName).join(", ") || "none";
  byId("format-hint").textContent = FORMAT_HINTS[format.value];
  byId("refusal").replaceChildren();
}

function request({ format, rounds, games, limit, seconds, increment }) {
  if (players.size < 2) {
    throw new Error("choose at least two players");
  }
  if (chosenVariants().length === 0) {
    throw new Error("choose at least one variant");
  }
  const limits =
    limit.value === "clock"
      ? { tc: `${seconds.valueAsNumber}+${increment.valueAsNumber}` }
      : { [limit.value]: form.elements[limit.value].valueAsNumber };
  return {
    players: [...players],
    variants: chosenVariants(),
    format: format.value,
    rounds: rounds.disabled ? null : rounds.valueAsNumber,
    games: games.valueAsNumber,
    pause: pace.pause,
    ...limits,
  };
}

/** Takes the function that is given a new match's id. */
export async function setUpPlanForm(onStarted) {
  const names = await fetchJson("players");
  byId("players").append(...names.map((name) => chip("player", name, name, players.has(name))));
  setChildren(
    byId("variants"),
    [...groups].map(([heading, members]) => [
      html("h2", {}, heading),
      members.map(({ id, name }) => chip("variant", id, name, id === variants[0].id)),
    ]),
  );
  form.addEventListener("change", update);
  onSubmit(form, async (fields) => onStarted((await fetchJson("matches", request(fields))).id), byId("refusal"));
  update();
}
