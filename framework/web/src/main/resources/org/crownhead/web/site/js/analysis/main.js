// The analysis page: keeps the board, the move list and the engine on the same position of a study.

import { mountBoard } from "../board/mount.js";
import { MoveList } from "../moves/list.js";
import { onSubmit } from "../page/action.js";
import { fetchFile, fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { toolButton } from "../page/icons.js";
import { TablesPanel } from "../page/tables.js";
import { variantOptions, variants } from "../page/variants.js";
import { Engine } from "./engine.js";
import { GamePicker } from "./game-picker.js";
import { Study } from "./study.js";

const positionField = byId("position").elements.position;
const list = new MoveList(byId("moves"), byId("steps"), { navigate, flip });
const engine = new Engine({ play, showArrows: (routes) => boardView.board.showArrows(routes) });
const tables = new TablesPanel(byId("tables"), { showsVerdict: true, onBuilt: () => navigate(study.current) });
const picker = new GamePicker(show);
const deleteButton = toolButton("cut", "Delete move", deleteMove);

let study;
let boardView;
/** The node on the board, which lags behind the study's during a request. */
let displayedNode;

async function show(next) {
  const { pliesBefore } = await next.describe(next.root);
  study = next;
  displayedNode = undefined;
  boardView = mountBoard(byId("stage"), study.variant, {
    fetchEntry: (clicked) => fetchJson("entry", { line: study.line(), clicked }),
    play,
  });
  byId("gauge").classList.remove("flipped");
  byId("variant").value = study.variant.id;
  setChildren(
    byId("tags"),
    Object.entries(study.tags).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
  list.draw(study.root, pliesBefore);
  await navigate(study.current);
}

async function navigate(node) {
  study.current = node;
  list.select(node);
  deleteButton.disabled = !node.parent;
  const position = await study.describe(node);
  if (node === study.current) {
    boardView.board.show(position.frame, node.parent === displayedNode);
    boardView.entry.open(position.entry);
    displayedNode = node;
    positionField.value = position.frame.position;
    engine.analyse(study.line(), position, position.pliesBefore + node.depth);
    tables.show(study.line());
  }
}

async function redrawAt(node) {
  list.draw(study.root, (await study.describe(study.root)).pliesBefore);
  await navigate(node);
}

async function play(text) {
  await redrawAt(await study.after(text));
}

async function deleteMove() {
  study.current.remove();
  await redrawAt(study.current.parent);
}

function flip() {
  boardView.board.setFlipped(byId("gauge").classList.toggle("flipped"));
}

async function startStudy(line, names) {
  const next = await Study.of(line, names);
  picker.clear();
  await show(next);
}

async function download() {
  const gameFile = await study.toFile();
  const href = URL.createObjectURL(gameFile);
  html("a", { href, download: gameFile.name }).click();
  URL.revokeObjectURL(href);
}

function playFromHere() {
  const query = new URLSearchParams({ variant: study.variant.id, position: positionField.value });
  location.assign(`/play.html?${query}`);
}

/** Opens what the URL names: a game in progress, a match's game, or a variant with a position and moves. */
async function openAddress() {
  const { game, match, number, variant, position, moves, ...names } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  history.replaceState(null, "", location.pathname);
  if (game) {
    await picker.open(await fetchFile(`games/${encodeURIComponent(game)}/file`));
  } else if (match) {
    await picker.open(await fetchFile(`matches/${encodeURIComponent(match)}/games/${Number(number)}/file`));
  } else if (variant) {
    await startStudy({ variant, position, moves: moves ? moves.split(" ") : [] }, names);
  }
}

setChildren(byId("variant"), variantOptions());
setChildren(
  byId("actions"),
  toolButton("open", "Open", () => picker.showDialog()),
  toolButton("download", "Download", download),
  deleteButton,
  toolButton("play", "Play from here", playFromHere),
);
byId("variant").addEventListener("change", ({ target }) => startStudy({ variant: target.value }));
onSubmit(byId("position"), () =>
  startStudy({ variant: study.variant.id, position: positionField.value.trim() || null }),
);
onSubmit(byId("typed"), async ({ move }) => {
  move.select();
  await play(move.value);
  byId("typed").reset();
});
addEventListener("hashchange", openAddress);
addEventListener("pagehide", () => {
  study?.save();
  picker.save();
});

await openAddress().catch(reportError);
const restored = !study && Study.restore();
if (restored) {
  picker.restore();
  await show(restored).catch(reportError);
}
if (!study) {
  await startStudy({ variant: variants[0].id });
}
