// The buttons that edit the position on the board, and download it as a diagram.

import { editPosition } from "../../editor/position-editor.js";
import { action } from "../../page/action.js";
import { fetchFile, fetchJson } from "../../page/api.js";
import { byId } from "../../page/dom.js";
import { saveFile } from "../../page/download.js";
import { toolButton } from "../../page/icons.js";

export function playFrom(variant, position) {
  location.assign(`/play.html?${new URLSearchParams({ variant: variant.id, position })}`);
}

export function attachPositionTools(workspace, board) {
  const { cursor } = workspace;

  function edit() {
    const { variant } = workspace.study;
    const analyse = async (position) => {
      await workspace.openAddress(String(new URLSearchParams({ variant: variant.id, position })));
      await workspace.keep();
    };
    editPosition(variant, cursor.shown.position.frame, {
      isFlipped: board.isFlipped,
      judge: (setup) => fetchJson("setup", { variant: variant.id, setup }),
      actions: [
        { label: "Play from here", work: (position) => playFrom(variant, position), needsMove: true },
        { label: "Analyse", work: analyse },
      ],
    });
  }

  async function download() {
    saveFile(await fetchFile("diagram", { line: workspace.study.line(cursor.shown.node), flipped: board.isFlipped }));
  }

  const tools = [toolButton("edit", "Edit position", edit), toolButton("diagram", "Diagram", action(download))];
  byId("study-tools").append(...tools);
  const update = () => {
    for (const tool of tools) {
      tool.disabled = !cursor.shown;
    }
  };
  workspace.on("position", update);
  update();
}
