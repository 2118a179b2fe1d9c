// The workshop's buttons: for the file, and for what can be done with its game.

import { editPosition } from "../editor/position-editor.js";
import { action } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, setChildren } from "../page/dom.js";
import { saveFile } from "../page/download.js";
import { toolButton } from "../page/icons.js";
import { notify } from "../page/notice.js";
import { studyBalance } from "./balance.js";
import { parse } from "./rule-file.js";

/** It works under the last valid rules, since the start may be just what is wrong with the present ones. */
async function editStart(draft) {
  await draft.check();
  const { text, variant } = draft.nearestValid;
  editPosition(variant, variant.start, {
    judge: (setup) => fetchJson("workshop/setup", { text, setup }),
    actions: [{ label: "Start from here", work: (position) => draft.change(["start"], position), needsMove: true }],
  });
}

async function play({ text }) {
  const { id } = await fetchJson("workshop/try", { text });
  location.assign(`/play.html?variant=${id}`);
}

async function keep(draft) {
  const { text, keptId, valid } = draft;
  draft.keptId = (await fetchJson("workshop/keep", { text, replaces: keptId === valid.variant.id })).id;
  draft.store();
  notify(`${valid.variant.name} is in the gallery.`);
}

async function openFile(draft) {
  const [file] = byId("file").files;
  const { text } = await fetchJson("workshop/read", file).finally(() => (byId("file").value = ""));
  await draft.open(text);
}

/** Returns the function that brings the buttons up to date. */
export function attachTools(draft) {
  const tool = (name, label, work) => toolButton(name, label, action(work));
  // The last keys may not have been checked yet.
  const gameTool = (name, label, work) => tool(name, label, async () => (await draft.check()) && work(draft));
  const download = () => saveFile(new File([draft.text], `${parse(draft.text)?.id ?? "rules"}.json`));
  const undo = tool("undo", "Undo", () => draft.undo());
  const edit = tool("edit", "Edit the start", () => editStart(draft));
  const gameTools = [
    gameTool("play", "Play", play),
    gameTool("balance", "Balance", () => void studyBalance(draft.text)),
    gameTool("add", "Keep in the gallery", keep),
  ];
  byId("file").addEventListener(
    "change",
    action(() => openFile(draft)),
  );
  setChildren(
    byId("file-actions"),
    undo,
    tool("open", "Open a file", () => byId("file").click()),
    tool("download", "Download", download),
  );
  setChildren(byId("actions"), edit, gameTools);
  return () => {
    undo.disabled = !draft.canUndo;
    edit.disabled = !parse(draft.text) || !draft.nearestValid;
    for (const button of gameTools) {
      button.disabled = draft.problem !== null;
    }
  };
}
