// Runs what a button or a form does: once for each press, and with any failure put in words.

import { asSentence } from "./format.js";
import { notify } from "./notice.js";

/** Shows why something failed: in an element, where it stays, or else as a notification. */
export function showFailure(error, host) {
  if (error.name === "AbortError") {
    // The page aborted the request itself.
    return;
  }
  if (host) {
    host.textContent = asSentence(error.message);
  } else {
    notify(error.message);
  }
}

/**
 * Makes a listener of some work. It ignores the second click of a double click, and any event until the work has
 * settled; meanwhile the button is marked as busy. A failure is shown as by showFailure, until the next attempt.
 */
export function action(work, failureHost) {
  let isBusy = false;
  return async (event) => {
    if (isBusy || event?.detail > 1) {
      return;
    }
    const button = event?.submitter ?? event?.currentTarget;
    isBusy = true;
    button?.setAttribute("aria-busy", "true");
    failureHost?.replaceChildren();
    try {
      await work(event);
    } catch (error) {
      showFailure(error, failureHost);
    } finally {
      isBusy = false;
      button?.removeAttribute("aria-busy");
    }
  };
}

/** Handles a form's submission within the page, as an action that is given the form's fields. */
export function onSubmit(form, work, failureHost) {
  const submit = action(() => work(form.elements), failureHost);
  // A submit event does not count clicks, so a double click is stopped before it becomes one.
  form.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button")) {
      event.preventDefault();
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event);
  });
}
