// The games of one analysis, and their copy in the library. A draft has no copy until it is edited.

import { fetchFile, fetchJson } from "../../page/api.js";

const NOT_FOUND = 404;

function numbered({ record, variant, ...rest }, index) {
  return { ...rest, number: index + 1, record: record && { ...record, variant } };
}

export class GameFile {
  /** Whether the copy is known to be gone from the library. The next edit makes another. */
  isDeleted = false;
  #draftAddress;
  #unsaved = new Set();

  /** Takes an analysis as the routes give it, or a draft of one game with the address that makes it again. */
  constructor({ id = null, name = null, games, notices = [] }, draftAddress = null) {
    this.id = id;
    this.name = name;
    this.games = games.map(numbered);
    this.notices = notices;
    this.#draftAddress = draftAddress;
  }

  static async fetch(id) {
    return new GameFile(await fetchJson(`analyses/${encodeURIComponent(id)}`));
  }

  /** Keeps a file in the library. The options, each of which may be empty, are those of the route. */
  static async upload(blob, options = {}) {
    const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value));
    return new GameFile(await fetchJson(`analyses?${query}`, blob));
  }

  /** Returns the fragment of the URL that opens one of the games. */
  addressOf(game) {
    return this.id ? `analysis=${this.id}${game.number > 1 ? `&number=${game.number}` : ""}` : this.#draftAddress;
  }

  /** Replaces a game's record, to be written by the next save. */
  update(game, record) {
    game.record = record;
    this.#unsaved.add(game);
  }

  /** Writes every changed game. Calls must not overlap. */
  async save() {
    while (this.#unsaved.size > 0) {
      const [game] = this.#unsaved;
      const { record } = game;
      await (this.id ? this.#replace(game) : this.#create());
      if (game.record === record) {
        this.#unsaved.delete(game);
      }
    }
  }

  /** Takes over what another tab or program has changed. A game that has not changed stays the same object. */
  async refresh() {
    const revisions = await fetchJson(`analyses/${this.id}/revisions`).catch((error) =>
      error.status === NOT_FOUND ? null : Promise.reject(error),
    );
    this.isDeleted = !revisions;
    if (revisions && String(revisions) !== String(this.games.map(({ revision }) => revision))) {
      const mine = new Map(this.games.map((game) => [game.number, game]));
      this.games = (await GameFile.fetch(this.id)).games.map((theirs) => {
        const game = mine.get(theirs.number);
        return this.#unsaved.has(game) || game?.revision === theirs.revision ? game : theirs;
      });
    }
  }

  download() {
    return this.id ? fetchFile(`library/analyses/${this.id}/file`) : fetchFile("write", this.games[0].record);
  }

  async #create() {
    const games = this.games.filter(({ record }) => record);
    const lines = games.map(({ record }) => `${JSON.stringify(record)}\n`);
    const kept = await GameFile.upload(new Blob(lines), { name: this.name });
    this.id = kept.id;
    this.isDeleted = false;
    this.games = games.map((game, index) =>
      Object.assign(game, { number: index + 1, revision: kept.games[index].revision }),
    );
  }

  async #replace(game) {
    const { number, revision, record } = game;
    try {
      Object.assign(game, await fetchJson(`analyses/${this.id}/games/${number}?revision=${revision}`, record));
    } catch (error) {
      if (error.status !== NOT_FOUND) {
        throw error;
      }
      await this.#create();
      this.notices = ["This analysis had been deleted from the library, and is now kept there again."];
      return;
    }
    if (game.number !== number) {
      this.notices = [`Game ${number} was also changed elsewhere. Both are kept: yours is now game ${game.number}.`];
      await this.refresh();
    }
  }
}
