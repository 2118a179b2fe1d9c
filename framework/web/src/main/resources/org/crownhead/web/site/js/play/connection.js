// Keeps a page on the server's state of a game: after its own actions, after a failure, and when another tab acts.

import { fetchJson, fetchStream } from "../page/api.js";

/** The AI's reply is delayed so that the move before it can be seen. */
const REPLY_DELAY_MILLIS = 350;
const POLL_MILLIS = { idle: 1500, expecting: 200 };
const POLL_TIMEOUT_MILLIS = 10_000;

const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Returns all of a state that the passing of time does not change. */
function summary(state) {
  return JSON.stringify({ ...state, white: null, black: null });
}

export class Connection {
  /** The latest state, and the value of performance.now() at which it was received. */
  state;
  receivedAt = performance.now();
  #view;
  /** Counts actions, so that a late answer to an earlier request cannot replace a later state. */
  #actions = 0;
  #openReplies = 0;
  #hasFailed = false;
  #wake = () => {};

  /** The view has showState(previous), and showTrouble(error), which is given null once the server answers again. */
  constructor(state, view) {
    this.state = state;
    this.#view = view;
  }

  /** Follows the game for as long as the page is open, beginning with the rest of the response that started it. */
  async follow(states = []) {
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
    this.#showReply(states, this.#actions);
    for (;;) {
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, this.#isExpecting() ? POLL_MILLIS.expecting : POLL_MILLIS.idle);
      });
      if (!document.hidden) {
        await this.#refresh();
      }
    }
  }

  /** Sends an action, and resolves to the state that it leads to. Any reply is shown when it comes. */
  async act(action, body = {}) {
    const number = ++this.#actions;
    const states = fetchStream(`games/${this.state.id}/${action}`, body);
    const { value: state } = await this.#request(states.next());
    if (number === this.#actions) {
      this.#accept(state);
    }
    this.#showReply(states, number);
    return state;
  }

  /** Asks how some clicks go on. Under touch-move they may give up a claim or decline an offer. */
  async enter(clicked) {
    const entry = await this.#request(fetchJson(`games/${this.state.id}/entry`, { clicked }));
    if (this.state.strict && (this.state.claim || this.state.offer)) {
      await this.#refresh();
    }
    return entry;
  }

  /** Asks the server at once, as when a clock has run out. */
  check() {
    if (!this.#hasFailed) {
      this.#wake();
    }
  }

  /** Returns whether the AI is about to move, and no open response will report that. */
  #isExpecting() {
    return this.state.thinking && this.#openReplies === 0 && !this.#hasFailed;
  }

  /** A request may have failed because the page was behind, so the server is then asked at once. */
  #request(answer) {
    return answer.catch((error) => {
      this.#wake();
      throw error;
    });
  }

  async #showReply(states, number) {
    const delay = sleep(REPLY_DELAY_MILLIS);
    this.#openReplies++;
    try {
      for await (const state of states) {
        const receivedAt = performance.now();
        await delay;
        if (number === this.#actions) {
          this.#accept(state, receivedAt);
        }
      }
    } catch (error) {
      this.#fail(error);
    }
    this.#openReplies--;
  }

  async #refresh() {
    const before = this.state;
    const signal = AbortSignal.timeout(POLL_TIMEOUT_MILLIS);
    const state = await fetchJson(`games/${before.id}`, undefined, signal).catch((error) => this.#fail(error));
    if (state && this.state === before) {
      this.#accept(state);
    }
  }

  #fail(error) {
    this.#hasFailed = true;
    this.#view.showTrouble(error);
  }

  #accept(state, receivedAt = performance.now()) {
    const previous = this.state;
    this.state = state;
    this.receivedAt = receivedAt;
    if (this.#hasFailed) {
      this.#hasFailed = false;
      this.#view.showTrouble(null);
    }
    if (summary(state) !== summary(previous)) {
      this.#view.showState(previous);
    }
  }
}
