// The puzzles page: the tasks that the URL names, or else a choice of files.

import { GameFile } from "../analysis/model/game-file.js";
import { action, showFailure } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { Solver } from "./solver.js";
import { loadTasks } from "./tasks.js";

async function openFile() {
  const [file] = byId("file").files;
  const { id } = await GameFile.upload(file, { name: file.name }).finally(() => (byId("file").value = ""));
  location.hash = `analysis=${id}`;
}

async function showLobby() {
  byId("page").remove();
  byId("lobby").hidden = false;
  byId("file").addEventListener("change", action(openFile, byId("trouble")));
  const { items } = await fetchJson("library");
  setChildren(
    byId("sets"),
    items
      .filter(({ page }) => page.startsWith(location.pathname))
      .map(({ page, title, detail }) => html("li", {}, html("a", { href: page }, title), `: ${detail}`)),
  );
}

addEventListener("hashchange", () => location.reload());

const address = location.hash.slice(1);
const set = address && (await loadTasks(address).catch((error) => showFailure(error, byId("trouble"))));
if (set) {
  byId("lobby").remove();
  byId("page").hidden = false;
  await new Solver(set).open(set.first);
} else {
  await showLobby();
}
