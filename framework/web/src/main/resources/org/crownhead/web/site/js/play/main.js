// The play page: the game named in the URL, or else the form for a new game.

import { fetchJson } from "../page/api.js";
import { GameView } from "./game-view.js";
import { showSetup } from "./setup.js";

const query = new URLSearchParams(location.search);

addEventListener("popstate", () => location.reload());

const state =
  query.has("game") && (await fetchJson(`games/${encodeURIComponent(query.get("game"))}`).catch(reportError));
if (state) {
  new GameView(state);
} else {
  if (query.has("game")) {
    sessionStorage.removeItem("game");
  }
  showSetup(query, async (states) => {
    const { value: first } = await states.next();
    history.pushState(null, "", `?game=${first.id}`);
    new GameView(first, states);
  });
}
