// The analysis page: attaches each view to one workspace.

import { showFailure } from "../page/action.js";
import { byId } from "../page/dom.js";
import { TablesPanel } from "../page/tables.js";
import { Workspace } from "./model/workspace.js";
import { restorePlace, trackPlace } from "./place.js";
import { BoardView } from "./view/board.js";
import { attachDetails } from "./view/details.js";
import { attachEditTools } from "./view/edit-tools.js";
import { EngineView } from "./view/engine.js";
import { attachExplorer } from "./view/explorer.js";
import { attachFileBar } from "./view/file-bar.js";
import { attachMessages } from "./view/messages.js";
import { attachOpenDialog } from "./view/open-dialog.js";
import { attachPositionTools } from "./view/position-tools.js";
import { ReviewPanel } from "./view/review.js";

const workspace = new Workspace();
const { cursor } = workspace;
const board = new BoardView(workspace);
const tables = new TablesPanel(byId("tables"), { showsVerdict: true, onBuilt: () => workspace.navigate(cursor.node) });

new EngineView(workspace, (routes) => board.showArrows(routes));
workspace.on("position", () => {
  if (cursor.shown) {
    // A lost connection has its own message.
    tables.show(workspace.study.line(cursor.shown.node)).catch((error) => error.status && showFailure(error));
  }
});
attachFileBar(workspace, attachOpenDialog(workspace));
attachMessages(workspace);
attachDetails(workspace);
attachEditTools(workspace);
attachPositionTools(workspace, board);
attachExplorer(workspace);
const review = new ReviewPanel(workspace);
const asksForReview = new URLSearchParams(location.search).has("review");
history.replaceState(null, "", location.pathname + location.hash);
trackPlace(workspace);
await restorePlace(workspace);
if (asksForReview) {
  await review.start();
}
