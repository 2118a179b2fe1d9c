// The steps that can be undone and redone. A step is {address, path}, with a game's record if it was an edit.

const STORAGE_KEY = "analysis-history";

export class UndoHistory {
  undo = [];
  redo = [];

  add(step) {
    this.undo.push(step);
    this.redo = [];
  }

  /** Follows a game to its new address, as when a draft has been kept. */
  rename(from, to) {
    for (const step of [...this.undo, ...this.redo]) {
      if (step.record && step.address === from) {
        step.address = to;
      }
    }
  }

  /** Stores as many of the latest steps as the browser has room for, for a reload of this address. */
  store(address) {
    sessionStorage.removeItem(STORAGE_KEY);
    for (let count = Math.max(this.undo.length, this.redo.length); count > 0; count >>= 1) {
      const steps = { address, undo: this.undo.slice(-count), redo: this.redo.slice(-count) };
      try {
        return sessionStorage.setItem(STORAGE_KEY, JSON.stringify(steps));
      } catch {
        // Over the quota.
      }
    }
  }

  restore(address) {
    const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    if (stored?.address === address) {
      ({ undo: this.undo, redo: this.redo } = stored);
    }
  }
}
