// What the user must know of the open file: whether it is saved, what is wrong with its game, and what was guessed.

import { byId, html, setChildren } from "../../page/dom.js";
import { asSentence } from "../../page/format.js";
import { toolButton } from "../../page/icons.js";

const MAX_NOTICES = 100;
/** The place in the library's copy of the file, which says less than the game's being on the board. */
const PLACE = /^.*?, line \d+, game \d+: /;

function gameError({ error, record }) {
  const advice = error.includes("--letters") ? " Choose the piece letters under Open, and then the file again." : "";
  const cause = asSentence(error.replace(PLACE, "")).replace(/\.?$/, ".");
  return record
    ? `${cause}${advice} All its moves are kept.`
    : `This game cannot be read. ${cause} Its text is kept as it is.`;
}

function savedText({ file, autosave }) {
  if (autosave.isPending) {
    return autosave.failure ? "Not saved" : "Saving…";
  }
  if (file.isDeleted) {
    return "Deleted from the library";
  }
  return file.id ? "Saved in the library" : "No changes yet";
}

function troubleText({ autosave, cursor }) {
  const failure = autosave.failure ?? cursor.failure;
  return failure && `${autosave.failure ? "Not saved yet" : "Waiting"}: ${failure.message}`;
}

/** Leaves an unchanged text alone, so that a screen reader does not repeat it. */
function setText(id, text) {
  if (byId(id).textContent !== (text ?? "")) {
    byId(id).textContent = text;
  }
}

export function attachMessages(workspace) {
  let listed;
  byId("notices").append(toolButton("close", "Dismiss", () => workspace.setNotices([])));
  workspace.on("status position", () => {
    const { file, game } = workspace;
    setText("saved", savedText(workspace));
    setText("trouble", troubleText(workspace));
    setText("game-error", game.error ? gameError(game) : null);
    if (listed !== file.notices) {
      listed = file.notices;
      const more = listed.length > MAX_NOTICES ? [`and ${listed.length - MAX_NOTICES} more`] : [];
      byId("notices").hidden = listed.length === 0;
      setChildren(
        byId("notice-list"),
        [...listed.slice(0, MAX_NOTICES), ...more].map((text) => html("li", {}, text)),
      );
    }
  });
  addEventListener("beforeunload", (event) => workspace.autosave.isPending && event.preventDefault());
}
