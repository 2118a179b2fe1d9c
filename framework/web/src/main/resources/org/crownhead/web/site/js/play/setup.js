// The form that begins a game, beside a preview of the chosen variant.

import { Board } from "../board/board.js";
import { fitLayout } from "../board/geometry.js";
import { onSubmit } from "../page/action.js";
import { fetchJson, fetchStream } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { buildTables } from "../page/tables.js";
import { showRules, variantById, variantOptions, variants } from "../page/variants.js";

const LEVELS = 8;
const DEFAULT_LEVEL = 3;
const REMEMBERED = ["variant", "opponent", "level", "clock"];

const form = byId("setup");
const fields = form.elements;

function preview(variant, frame) {
  const board = new Board(variant);
  board.show(frame);
  setChildren(byId("stage"), board.element);
  fitLayout(form.closest("main"), variant);
  showRules(byId("rules"), variant);
  setChildren(
    fields.drill,
    html("option", { value: "" }, "None: a whole game"),
    variant.drills.map(({ id, task }) => html("option", { value: id }, task)),
  );
  byId("drill-field").hidden = variant.drills.length === 0;
  fields.side.value = frame.turn;
  updateVisibleFields();
}

function updateVisibleFields() {
  const isTwoPlayer = fields.opponent.value === "friend";
  byId("levels").hidden = isTwoPlayer;
  byId("sides").hidden = isTwoPlayer || fields.drill.value !== "";
}

function request(position) {
  const drill = fields.drill.value || null;
  return {
    line: { variant: fields.variant.value, position: drill ? null : position },
    level: byId("levels").hidden ? null : Number(fields.level.value),
    side: byId("sides").hidden ? null : fields.side.value,
    clock: fields.clock.value.trim() || null,
    strict: fields.strict.checked,
    drill,
  };
}

function restoreChoices(query) {
  for (const name of REMEMBERED) {
    fields[name].value = query.get(name) ?? localStorage.getItem(name) ?? fields[name].value;
  }
  fields.variant.value ||= variants[0].id;
}

/** Shows the form, and hands the states of the game that it begins to a function. */
export async function showSetup(query, begin) {
  let position = query.get("position");
  for (let level = 1; level <= LEVELS; level++) {
    const radio = html("input", { type: "radio", name: "level", value: level, checked: level === DEFAULT_LEVEL });
    byId("levels").append(html("label", {}, radio, level));
  }
  setChildren(fields.variant, variantOptions());
  restoreChoices(query);
  form.addEventListener("change", ({ target }) => {
    if (target === fields.variant) {
      position = null;
      preview(variantById(target.value), variantById(target.value).start);
    } else if (target === fields.drill && target.value) {
      // A drill is to be won against the best defence.
      fields.level.value = LEVELS;
    }
    updateVisibleFields();
  });
  onSubmit(form, async () => {
    for (const name of REMEMBERED) {
      localStorage.setItem(name, fields[name].value);
    }
    const game = request(position);
    if (game.drill) {
      await buildTables(byId("drill-tables"), { line: game.line, drill: game.drill });
    }
    return begin(fetchStream("games", game));
  });
  const variant = variantById(fields.variant.value);
  const given =
    position && (await fetchJson("position", { line: { variant: variant.id, position } }).catch(reportError));
  position = given ? position : null;
  preview(variant, given ? given.frame : variant.start);
  byId("resume").search = `game=${sessionStorage.getItem("game")}`;
  byId("resume").hidden = sessionStorage.getItem("game") === null;
  form.hidden = false;
}
