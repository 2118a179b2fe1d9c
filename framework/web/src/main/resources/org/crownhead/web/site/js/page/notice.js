// Shows a notification for a few seconds.

import { html } from "./dom.js";
import { asSentence } from "./format.js";

const SHOWN_MILLIS = 7000;

const notice = html("p", { id: "notice", role: "alert", popover: "manual", click: () => notice.hidePopover() });
let timer;

export function notify(text) {
  document.body.append(notice);
  notice.textContent = asSentence(text);
  notice.showPopover();
  clearTimeout(timer);
  timer = setTimeout(() => notice.hidePopover(), SHOWN_MILLIS);
}
