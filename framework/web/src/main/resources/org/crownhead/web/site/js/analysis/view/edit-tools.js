// The buttons and keys that change a study, undo that, or go on from it in Play.

import { action } from "../../page/action.js";
import { byId, setChildren } from "../../page/dom.js";
import { toolButton } from "../../page/icons.js";
import { attachCommentDialog } from "./comment-dialog.js";
import { playFrom } from "./position-tools.js";

function onKeyDown(workspace, event) {
  const key = event.key?.toLowerCase();
  if (
    (event.ctrlKey || event.metaKey) &&
    ["y", "z"].includes(key) &&
    !event.target.closest("input, textarea, dialog")
  ) {
    event.preventDefault();
    return key === "y" || event.shiftKey ? workspace.redo() : workspace.undo();
  }
}

export function attachEditTools(workspace) {
  const { cursor, history } = workspace;
  const tool = (name, label, work) => toolButton(name, label, action(work));
  const editNode = (change) => () => workspace.edit(change.bind(null, cursor.node));
  const tools = {
    undo: tool("undo", "Undo", () => workspace.undo()),
    redo: tool("redo", "Redo", () => workspace.redo()),
    promote: tool(
      "promote",
      "Promote",
      editNode((node) => node.promote()),
    ),
    comment: tool("comment", "Comment", attachCommentDialog(workspace)),
    remove: tool(
      "cut",
      "Delete",
      editNode((node) => node.remove()),
    ),
    play: tool("play", "Play on", () => playFrom(workspace.study.variant, cursor.shown.position.frame.position)),
  };
  tools.play.title = "Play a game from this position";
  tools.promote.title = "Make this variation the main line";
  tools.remove.title = "Delete this move and all that follows it";
  setChildren(byId("actions"), Object.values(tools));
  workspace.on("status selection position", () => {
    tools.undo.disabled = history.undo.length === 0;
    tools.redo.disabled = history.redo.length === 0;
    tools.promote.disabled = !cursor.node || cursor.node.isInMainLine();
    tools.comment.disabled = !cursor.node;
    tools.remove.disabled = !cursor.node?.parent;
    tools.play.disabled = !cursor.shown;
  });
  addEventListener("keydown", (event) => onKeyDown(workspace, event));
}
