// The board and the move list, which stay on the cursor, and the field in which a move is typed.

import { mountBoard } from "../../board/mount.js";
import { soundButton } from "../../board/sound.js";
import { MoveList } from "../../moves/list.js";
import { onSubmit } from "../../page/action.js";
import { fetchJson } from "../../page/api.js";
import { byId } from "../../page/dom.js";

const STORAGE_KEY = "analysis-flipped";

export class BoardView {
  #workspace;
  #list;
  #board;
  #entry;
  /** The node whose position is on the board. */
  #drawn;

  constructor(workspace) {
    this.#workspace = workspace;
    this.#list = new MoveList(byId("moves"), byId("steps"), {
      navigate: (node) => workspace.study && workspace.navigate(node),
      flip: () => this.#setFlipped(!this.#board.geometry.isFlipped),
    });
    byId("steps").append(soundButton());
    workspace.on("game", () => this.#showGame());
    workspace.on("selection", () => this.#select());
    workspace.on("position", () => this.#showPosition());
    onSubmit(byId("typed"), ({ move }) => this.#playTyped(move));
  }

  get isFlipped() {
    return this.#board.geometry.isFlipped;
  }

  showArrows(routes) {
    this.#board?.showArrows(routes);
  }

  #showGame() {
    const { study, game, cursor } = this.#workspace;
    byId("page").classList.toggle("unreadable", !study);
    byId("game-text").textContent = game.text ?? "";
    if (!study) {
      return;
    }
    if (study.variant !== this.#board?.variant) {
      ({ board: this.#board, entry: this.#entry } = mountBoard(byId("stage"), study.variant, {
        fetchEntry: (clicked) => fetchJson("entry", { line: this.#workspace.study.line(cursor.node), clicked }),
        play: (text) => this.#workspace.play([text]),
      }));
      this.#setFlipped(sessionStorage.getItem(STORAGE_KEY) === "true");
    }
    this.#drawList();
  }

  #drawList() {
    const { study } = this.#workspace;
    this.#list.draw(study.root, study.pliesBefore, study.result());
  }

  #select() {
    this.#list.select(this.#workspace.cursor.node);
    // Until the position comes, a click would be judged by the previous one.
    this.#entry.open();
  }

  #showPosition() {
    const { node, shown, failure } = this.#workspace.cursor;
    byId("stage").classList.toggle("stale", failure !== null);
    if (!shown) {
      return this.#entry?.open(undefined, failure?.message);
    }
    const { frame, entry, explanation } = shown.position;
    this.#board.show(frame, shown.node.parent === this.#drawn);
    this.#board.showDecisive(explanation?.squares ?? []);
    this.#drawn = shown.node;
    if (node === shown.node) {
      return this.#entry.open(entry, explanation?.words);
    }
    this.#drawList();
    this.#list.select(node);
    this.#entry.open(undefined, node.refusal);
    if (!this.#workspace.game.error?.includes(node.refusal)) {
      this.#entry.refusal.show(node.refusal);
    }
  }

  async #playTyped(field) {
    field.select();
    try {
      await this.#workspace.play([field.value]);
      field.value = "";
    } catch (error) {
      this.#entry.refusal.show(error.message);
    }
  }

  #setFlipped(isFlipped) {
    sessionStorage.setItem(STORAGE_KEY, isFlipped);
    byId("gauge").classList.toggle("flipped", isFlipped);
    this.#board.setFlipped(isFlipped);
  }
}
