// The selected move of a study, and the position that the views show for it.

const RETRY_MILLIS = 2000;

export class Cursor {
  node = null;
  /** The last legal node up to the selected one and its position, as {node, position}; it lags during a request. */
  shown = null;
  /** Why the selected position could not be had, or null. It is asked for until it can. */
  failure = null;
  #emit;
  #request = 0;

  constructor(emit) {
    this.#emit = emit;
  }

  clear() {
    this.#request++;
    this.node = this.shown = this.failure = null;
    this.#emit("position");
  }

  async moveTo(study, node) {
    const request = ++this.#request;
    this.node = node;
    this.#emit("selection");
    const { shown = null, failure = null } = await study.locate(node).then(
      (located) => ({ shown: located }),
      (error) => ({ failure: error }),
    );
    if (request === this.#request) {
      this.shown = shown;
      this.failure = failure;
      this.#emit("position");
      if (failure) {
        setTimeout(() => request === this.#request && this.moveTo(study, node), RETRY_MILLIS);
      }
    }
  }
}
