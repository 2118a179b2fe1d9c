// The form that begins a game, beside a preview of the chosen variant.

import { Board } from "../board/board.js";
import { fitLayout } from "../board/geometry.js";
import { showRules } from "../board/rules.js";
import { onSubmit } from "../page/action.js";
import { fetchJson, fetchStream } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { buildTables } from "../page/tables.js";
import { pieceOf, variantById, variantOptions, variants } from "../page/variants.js";

const LEVELS = 8;
const DEFAULT_LEVEL = 3;
const REMEMBERED = ["variant", "opponent", "level", "clock"];

const form = byId("setup");
const fields = form.elements;

/** The frame from which a whole game would begin. */
let start;

/** A drill's position is drawn only when it begins, so its pieces are shown in a row on each side. */
function drillFrame(variant, drill) {
  const pieces = variant.squares.map(() => ".");
  for (const side of ["white", "black"]) {
    const letters = [...drill.pieces].filter((letter) => pieceOf(variant, letter).side === side);
    const middle = (side === "white" ? 2.5 : variant.height - 2.5) * variant.width;
    const squares = [...pieces.keys()]
      .filter((square) => variant.squares[square].playable && pieces[square] === ".")
      .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
    for (const [index, letter] of letters.entries()) {
      pieces[squares[index]] = letter;
    }
  }
  return { ...variant.start, pieces: pieces.join("") };
}

function preview() {
  const variant = variantById(fields.variant.value);
  const drill = variant.drills.find(({ id }) => id === fields.drill.value);
  const board = new Board(variant);
  board.show(drill ? drillFrame(variant, drill) : start);
  setChildren(byId("stage"), board.element);
  byId("drill-note").hidden = !drill;
}

function chooseVariant(frame) {
  const variant = variantById(fields.variant.value);
  start = frame ?? variant.start;
  fitLayout(form.closest("main"), variant);
  showRules(byId("rules"), variant);
  setChildren(
    fields.drill,
    html("option", { value: "" }, "None: a whole game"),
    variant.drills.map(({ id, task }) => html("option", { value: id }, task)),
  );
  byId("drill-field").hidden = variant.drills.length === 0;
  fields.side.value = start.turn;
}

/** A drill is to be won against the best defence, which is not the level that the user has chosen for games. */
function chooseDrill(ownLevel) {
  fields.level.value = fields.drill.value ? LEVELS : ownLevel;
  preview();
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
  let ownLevel = fields.level.value;
  form.addEventListener("change", ({ target }) => {
    if (target === fields.variant) {
      position = null;
      chooseVariant();
    }
    if (target === fields.variant || target === fields.drill) {
      chooseDrill(ownLevel);
    } else if (target.name === "level" && !fields.drill.value) {
      ownLevel = target.value;
    }
    updateVisibleFields();
  });
  const startGame = async () => {
    for (const name of REMEMBERED) {
      localStorage.setItem(name, name === "level" ? ownLevel : fields[name].value);
    }
    const game = request(position);
    if (game.drill) {
      await buildTables(byId("drill-tables"), { line: game.line, drill: game.drill });
    }
    return begin(fetchStream("games", game));
  };
  onSubmit(form, startGame, byId("setup-failure"));
  const line = { variant: fields.variant.value, position };
  const given = position && (await fetchJson("position", { line }).catch(reportError));
  position = given ? position : null;
  chooseVariant(given?.frame);
  fields.drill.value = query.get("drill");
  fields.drill.value ||= "";
  chooseDrill(ownLevel);
  updateVisibleFields();
  byId("resume").search = `game=${sessionStorage.getItem("game")}`;
  byId("resume").hidden = sessionStorage.getItem("game") === null;
  form.hidden = false;
}
