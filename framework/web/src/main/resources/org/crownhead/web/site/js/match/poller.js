// Keeps a part of the page in step with the server, through any failure.

import { showFailure } from "../page/action.js";

const IDLE_MILLIS = 1500;

export class Poller {
  #poll;
  #failureHost;
  #aborter = new AbortController();
  #queue = Promise.resolve();
  #timer;

  /** Takes a function of an abort signal, which asks and draws, and may return how soon to call it again. */
  constructor(poll, failureHost) {
    this.#poll = poll;
    this.#failureHost = failureHost;
    this.now();
  }

  /** Polls as soon as any poll under way has ended, so that an older answer never replaces a newer one. */
  now() {
    this.#queue = this.#queue.then(() => this.#run());
    return this.#queue;
  }

  stop() {
    this.#aborter.abort();
  }

  async #run() {
    const { signal } = this.#aborter;
    let delay = IDLE_MILLIS;
    clearTimeout(this.#timer);
    if (signal.aborted) {
      return;
    }
    try {
      delay = (await this.#poll(signal)) ?? delay;
      this.#failureHost.replaceChildren();
    } catch (error) {
      // An alert is read aloud each time that it is written.
      if (this.#failureHost.textContent.toLowerCase() !== error.message.toLowerCase()) {
        showFailure(error, this.#failureHost);
      }
    }
    this.#timer = setTimeout(() => this.now(), document.hidden ? IDLE_MILLIS : delay);
  }
}
