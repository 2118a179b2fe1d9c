// The state of the analysis page, and all that changes it. It touches no element: the views listen to its events.
//
//   game       the file, the game or its moves have changed; the study is null if the game is unreadable
//   selection  the cursor is on another node
//   position   the cursor has that node's position, or has failed to get it
//   status     saving, the notices, the address or what can be undone has changed

import { resolve } from "./address.js";
import { Autosave } from "./autosave.js";
import { Cursor } from "./cursor.js";
import { createQueue } from "./queue.js";
import { Study } from "./study.js";
import { UndoHistory } from "./undo-history.js";

/** An edit is shown once it is saved, unless that takes longer than this. */
const SAVE_WAIT_MILLIS = 250;

export class Workspace {
  file = null;
  game = null;
  study = null;
  address = null;
  history = new UndoHistory();
  cursor = new Cursor((event) => this.#emit(event));
  autosave = new Autosave(() => this.#followAddress());
  #events = new EventTarget();
  #inTurn = createQueue();

  on(events, listener) {
    for (const event of events.split(" ")) {
      this.#events.addEventListener(event, listener);
    }
  }

  navigate(node) {
    return this.cursor.moveTo(this.study, node);
  }

  /** Shows the game at an address in place of the current one, to which undo returns. */
  openAddress(address, path) {
    return this.#inTurn(async () => this.#replace(await this.#resolve(address), path));
  }

  /** The same for the first game of a file. */
  openFile(file) {
    return this.#inTurn(() => this.#replace({ file, game: file.games[0] }));
  }

  /** Shows another game of the file. */
  choose(game) {
    return this.#inTurn(() => this.#show(this.file, game));
  }

  /** Runs a change of the study, which returns the node to select. If the record differs, it is saved and undoable. */
  edit(change) {
    const { study } = this;
    return this.#inTurn(async () => {
      if (study !== this.study) {
        return;
      }
      const before = { ...this.#place(), record: study.record() };
      const end = study.end();
      const node = await change(study);
      await study.updateTags(end);
      if (JSON.stringify(study.record()) !== JSON.stringify(before.record)) {
        this.history.add({ ...before, address: this.address });
        await this.keep();
        this.#emit("game");
      }
      await this.navigate(node);
    });
  }

  play(texts, from = this.cursor.node) {
    return this.edit((study) => study.play(from, texts));
  }

  /** Saves the study as it stands. */
  keep() {
    this.file.update(this.game, this.study.record());
    return Promise.race([this.autosave.add(this.file), new Promise((done) => setTimeout(done, SAVE_WAIT_MILLIS))]);
  }

  undo() {
    return this.#inTurn(() => this.#step(this.history.undo, this.history.redo));
  }

  redo() {
    return this.#inTurn(() => this.#step(this.history.redo, this.history.undo));
  }

  /** Shows what another tab or program has changed in the file. */
  refresh() {
    return this.#inTurn(async () => {
      const { file, game } = this;
      await this.autosave.exclusively(() => file.refresh());
      if (!file.games.includes(game)) {
        await this.#show(file, file.games[game.number - 1] ?? file.games[0], this.#place().path);
      }
      this.#emit("status");
    });
  }

  /** Returns the whole file, with every edit. */
  async download() {
    await this.#inTurn(() => this.autosave.flush());
    if (this.file.id && this.autosave.failure) {
      throw this.autosave.failure;
    }
    return this.file.download();
  }

  setNotices(notices) {
    this.file.notices = notices;
    this.#emit("status");
  }

  async #replace({ file, game }, path) {
    const before = this.file && this.#place();
    await this.#show(file, game, path);
    if (before) {
      this.history.add(before);
      this.#emit("status");
    }
  }

  /** Goes to the last step of one list, and adds the way back to the other. */
  async #step(from, to) {
    if (from.length === 0) {
      return;
    }
    const step = from.at(-1);
    const { file, game } =
      step.address === this.address
        ? this
        : await this.#resolve(step.address).catch((error) => {
            // What the server refuses, such as a deleted analysis, would block all earlier steps.
            from.length -= error.status ? 1 : 0;
            this.#emit("status");
            throw error;
          });
    const here = this.#place();
    const back = step.record ? { ...(game === this.game ? here : step), record: game.record } : here;
    await this.#show(file, game, step.path, step.record);
    from.pop();
    to.push(back);
    this.#emit("status");
    if (step.record) {
      await this.keep();
    }
  }

  async #show(file, game, path = [], record = game.record) {
    this.study = record && (await Study.load(record, game.error || record !== game.record));
    this.file = file;
    this.game = game;
    this.address = file.addressOf(game);
    this.cursor.clear();
    this.#emit("game");
    this.#emit("status");
    if (this.study) {
      await this.navigate(this.study.root.descendant(path));
    }
  }

  /** A file that is not saved yet exists only here. */
  #resolve(address) {
    return resolve(address, [...this.autosave.files, ...(this.file?.id ? [this.file] : [])]);
  }

  #followAddress() {
    const address = this.file.addressOf(this.game);
    this.history.rename(this.address, address);
    this.address = address;
    this.#emit("status");
  }

  #place() {
    return { address: this.address, path: this.cursor.node?.indexes() ?? [] };
  }

  #emit(event) {
    this.#events.dispatchEvent(new Event(event));
  }
}
