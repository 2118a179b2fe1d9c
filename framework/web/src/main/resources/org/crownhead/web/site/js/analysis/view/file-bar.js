// Names what is open, downloads it, and chooses among its games.

import { action } from "../../page/action.js";
import { byId, html, setChildren } from "../../page/dom.js";
import { saveFile } from "../../page/download.js";
import { icon, toolButton } from "../../page/icons.js";

function players({ White = "?", Black = "?" }) {
  return White === "?" && Black === "?" ? null : `${White} – ${Black}`;
}

export function gameTitle({ number, record, error }) {
  if (!record) {
    return `${number}. Unreadable`;
  }
  const { Event = "?", Result = "*" } = record.tags;
  const opening = record.moves.slice(0, 4).map(({ move }) => move);
  const name = players(record.tags) ?? (Event === "?" ? opening.join(" ") || "A position" : Event);
  return `${number}. ${name}${Result === "*" ? "" : ` ${Result}`}${error ? " (has an error)" : ""}`;
}

export function attachFileBar(workspace, showOpenDialog) {
  const select = byId("games");
  const previous = stepButton("previous", "Previous game", -1);
  const next = stepButton("next", "Next game", 1);
  let listed;

  function stepButton(name, label, step) {
    const click = action(() => choose(workspace.game.number - 1 + step));
    return html("button", { type: "button", class: "tool", title: label, "aria-label": label, click }, icon(name));
  }

  /** Whatever comes of it, the list ends on the game that is shown. */
  function choose(index) {
    return workspace.choose(workspace.file.games[index]).finally(show);
  }

  function show() {
    const { file, game, study } = workspace;
    const title = file.name ?? (study && players(study.tags)) ?? "Analysis";
    byId("title").textContent = title;
    document.title = `${title} · Crownhead`;
    byId("game-field").hidden = file.games.length < 2;
    if (listed !== file.games) {
      listed = file.games;
      setChildren(
        select,
        listed.map((each) => html("option", {}, gameTitle(each))),
      );
    }
    select.selectedIndex = listed.indexOf(game);
    select.selectedOptions[0]?.replaceChildren(gameTitle(game));
    previous.disabled = game.number === 1;
    next.disabled = game.number >= listed.length;
  }

  select.before(previous);
  select.after(next);
  select.addEventListener("change", () => choose(select.selectedIndex));
  setChildren(
    byId("file-actions"),
    toolButton("open", "Open", showOpenDialog),
    toolButton(
      "download",
      "Download",
      action(async () => saveFile(await workspace.download())),
    ),
  );
  workspace.on("status", show);
}
