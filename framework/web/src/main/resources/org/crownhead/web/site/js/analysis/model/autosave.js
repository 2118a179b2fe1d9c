// Saves edited files one request at a time, and tries again until the server has them.

import { createQueue } from "./queue.js";

const RETRY_MILLIS = 2000;

export class Autosave {
  /** Why the last attempt failed, or null. */
  failure = null;
  /** Runs a job while no save is under way. */
  exclusively = createQueue();
  /** The files with edits that the server does not have yet. */
  files = new Set();
  #timer;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isPending() {
    return this.files.size > 0;
  }

  /** Saves a file that has changed. The promise is fulfilled after one attempt, whatever came of it. */
  add(file) {
    this.files.add(file);
    this.#onChange();
    return this.flush();
  }

  flush() {
    return this.exclusively(() => this.#attempt());
  }

  async #attempt() {
    clearTimeout(this.#timer);
    let failure = null;
    for (const file of this.files) {
      try {
        await file.save();
        this.files.delete(file);
      } catch (error) {
        failure = error;
      }
    }
    this.failure = failure;
    if (failure) {
      this.#timer = setTimeout(() => this.flush(), RETRY_MILLIS);
    }
    this.#onChange();
  }
}
