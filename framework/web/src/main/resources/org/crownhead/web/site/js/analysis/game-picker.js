// Opens a file or pasted text, and lists its games.

import { onSubmit } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { notify } from "../page/notice.js";
import { variantOptions } from "../page/variants.js";
import { Study } from "./study.js";

const STORAGE_KEY = "games";
/** The server's advice is for the command line. */
const ENCODING_ADVICE = "replay or convert it with --encoding";
const MAX_NOTICES = 3;

function summary(notices) {
  const more = notices.length > MAX_NOTICES ? [`and ${notices.length - MAX_NOTICES} more`] : [];
  return [...notices.slice(0, MAX_NOTICES), ...more]
    .join("; ")
    .replace(ENCODING_ADVICE, "choose the encoding under Open, and then the file again");
}

function title({ record, error }, index) {
  const { White = "?", Black = "?", Result = "" } = record?.tags ?? {};
  return `${index + 1}. ${record ? `${White} – ${Black} ${Result}` : "Unreadable"}${error ? " (has an error)" : ""}`;
}

export class GamePicker {
  #show;
  #games = [];

  /** Takes the function that shows a study. */
  constructor(show) {
    const form = byId("open-form");
    const { variant, encoding, file, text } = form.elements;
    this.#show = show;
    setChildren(variant, html("option", { value: "" }, "Their tags or their moves say"), variantOptions());
    onSubmit(form, () => this.open(new File([text.value], "the text"), variant.value));
    file.addEventListener("change", () =>
      this.open(file.files[0], variant.value, encoding.value).finally(() => (file.value = "")),
    );
    byId("close").addEventListener("click", () => byId("opener").close());
    byId("games").addEventListener("change", ({ target }) => this.#choose(target.selectedIndex));
  }

  showDialog() {
    byId("opener").showModal();
  }

  async open(file, variant = "", encoding = "") {
    const query = new URLSearchParams({ name: file.name, ...(variant && { variant }), ...(encoding && { encoding }) });
    const { games, notices } = await fetchJson(`read?${query}`, file);
    byId("opener").close();
    // Left chosen, a code page would garble the next file without a notice.
    byId("open-form").elements.encoding.value = "";
    this.#setGames(games);
    if (notices.length > 0) {
      notify(summary(notices));
    }
    await this.#choose(0);
  }

  clear() {
    this.#setGames([]);
    byId("game-error").hidden = true;
  }

  /** Saves the games for a reload, unless they exceed the storage quota. */
  save() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ games: this.#games, chosen: byId("games").selectedIndex }));
    } catch {
      sessionStorage.removeItem(STORAGE_KEY);
    }
  }

  restore() {
    const { games = [], chosen = 0 } = JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? {};
    this.#setGames(games);
    byId("games").selectedIndex = chosen;
  }

  #setGames(games) {
    this.#games = games;
    byId("game-field").hidden = games.length < 2;
    setChildren(
      byId("games"),
      games.map((game, index) => html("option", {}, title(game, index))),
    );
  }

  /** Shows a game as far as it is legal, and what is wrong with it. */
  async #choose(index) {
    const { variant, plies, error, record } = this.#games[index];
    setChildren(byId("game-error"), error).hidden = !error;
    if (record) {
      await this.#show(new Study({ ...record, variant, moves: error ? record.moves.slice(0, plies) : record.moves }));
    }
  }
}
