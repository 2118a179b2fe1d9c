// The Matches page: the match that its address names, or else the form and the list of kept matches.

import { byId } from "../page/dom.js";
import { followKeptMatches } from "./kept-list.js";
import { MatchView } from "./match-view.js";
import { setUpPlanForm } from "./plan-form.js";

let poller;

function showAddress() {
  const id = new URLSearchParams(location.search).get("match");
  poller?.stop();
  document.title = "Matches · Crownhead";
  byId("lobby").hidden = Boolean(id);
  byId("match").hidden = !id;
  poller = id ? new MatchView(id).poller : followKeptMatches();
}

/** The form is hidden in the same task as it is free again, so it cannot start a second match by mistake. */
function showStarted(id) {
  history.pushState(null, "", `?match=${id}`);
  showAddress();
  scrollTo(0, 0);
  byId("title").focus();
}

await setUpPlanForm(showStarted);
addEventListener("popstate", showAddress);
document.addEventListener("visibilitychange", () => poller.now());
showAddress();
