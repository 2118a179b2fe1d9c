// Keeps the URL on the game that is shown, and returns to the same move after a reload or a closed tab.

import { asSentence } from "../page/format.js";
import { variants } from "../page/variants.js";

const STORAGE_KEY = "analysis-place";

/** Opens what the URL names, or else what this browser last showed, or else a new game. */
export async function restorePlace(workspace) {
  const asked = location.hash.slice(1);
  const place = [sessionStorage, localStorage]
    .map((storage) => JSON.parse(storage.getItem(STORAGE_KEY)))
    .find((stored) => stored && (!asked || stored.address === asked));
  const blank = `variant=${variants[0].id}`;
  const address = asked || place?.address || blank;
  workspace.history.restore(address);
  try {
    await workspace.openAddress(address, place?.path);
  } catch (error) {
    await workspace.openAddress(blank);
    workspace.setNotices(asked ? [`That could not be opened. ${asSentence(error.message)}`] : []);
  }
}

export function trackPlace(workspace) {
  const showAddress = () => history.replaceState(null, "", `#${workspace.address}`);
  workspace.on("status", () => location.hash.slice(1) === workspace.address || showAddress());
  workspace.on("status selection", () => {
    const place = JSON.stringify({ address: workspace.address, path: workspace.cursor.node?.indexes() });
    sessionStorage.setItem(STORAGE_KEY, place);
    localStorage.setItem(STORAGE_KEY, place);
  });
  addEventListener("hashchange", () => workspace.openAddress(location.hash.slice(1)).finally(showAddress));
  addEventListener("pagehide", () => workspace.history.store(workspace.address));
  // Whatever fails here is reported by the next edit or step.
  const refresh = () => workspace.file?.id && !document.hidden && workspace.refresh().catch(() => {});
  addEventListener("focus", refresh);
  addEventListener("visibilitychange", refresh);
}
