// One game under analysis: its record as a tree, and what the server says of each position in it.

import { Node } from "../../moves/tree.js";
import { fetchJson } from "../../page/api.js";
import { moveNumber, opponentOf } from "../../page/format.js";
import { variantById } from "../../page/variants.js";

const RECORD_VERSION = 1;
const NO_RESULT = "*";
const REFUSED = 400;

export function toRecord(variant, tags, moves, comments = []) {
  return { version: RECORD_VERSION, variant, tags, comments, moves };
}

export class Study {
  #positions = new WeakMap();

  /** Takes a game in the format of JSON Lines. */
  constructor({ variant, tags, comments, moves }) {
    this.variant = variantById(variant);
    this.tags = { ...tags };
    this.root = new Node(null, { comments }).addMoves(moves);
  }

  /** Returns the study of a record, with its numbering known and, if it has an error, its main line checked. */
  static async load(record, hasError) {
    const study = new Study(record);
    study.pliesBefore = (await study.#describe(study.root)).pliesBefore;
    if (hasError) {
      await study.locate(study.end());
    }
    return study;
  }

  record() {
    return toRecord(this.variant.id, { ...this.tags }, this.root.toMoves(), this.root.ply.comments);
  }

  /** Takes over the tags, notes and added variations of a record that has this one's main line. */
  annotate({ tags, moves }) {
    this.tags = { ...tags };
    for (const [index, node] of this.root.line().slice(1).entries()) {
      const { variations = [], ...ply } = moves[index];
      node.ply = ply;
      for (const variation of variations.slice(node.variations().length)) {
        node.parent.addMoves(variation.moves);
      }
    }
  }

  /** Returns the side that makes a node's move, where no setup has intervened. */
  moverOf(node) {
    const { turn } = this.variant.start;
    return (this.pliesBefore + node.depth) % 2 === 1 ? turn : opponentOf(turn);
  }

  /** Returns a node's move with its number. */
  label(node) {
    return `${moveNumber(this.pliesBefore + node.depth - 1)} ${node.ply.move}`;
  }

  /** Returns the last node of the main line. */
  end() {
    return this.root.line().at(-1);
  }

  /** Returns the result that the game states, if it states one. */
  result() {
    return [NO_RESULT, "?", ""].includes(this.tags.Result) ? undefined : this.tags.Result;
  }

  /** Returns the line to a node, in the form that the routes take. */
  line(node, more = []) {
    const moves = [...node.path().map(({ ply }) => ply.move), ...more];
    return { variant: this.variant.id, position: this.tags.FEN || null, moves };
  }

  /** Returns the last legal node on the way to one, with the server's description of its position. */
  async locate(node) {
    const nodes = [this.root, ...node.path()];
    // A binary search, which tries the node itself first.
    let legal = 0;
    let illegal = nodes.length;
    for (let tried = illegal - 1; tried > legal; tried = (legal + illegal) >> 1) {
      if (await this.#isLegal(nodes[tried])) {
        legal = tried;
      } else {
        illegal = tried;
      }
    }
    return { node: nodes[legal], position: await this.#describe(nodes[legal]) };
  }

  /** Plays moves from a node, and returns the node that they lead to. The server respells the last of them. */
  async play(from, texts) {
    const position = await fetchJson("position", { line: this.line(from, texts) });
    if (!position.frame.move) {
      throw new Error("only a variation from a file can skip a turn");
    }
    const node = [...texts.slice(0, -1), position.frame.move.text].reduce((at, text) => at.childFor(text), from);
    this.#positions.set(node, position);
    return node;
  }

  /**
   * Brings the tags into line after an edit. A result follows the moves only if there was none, or if it came from the
   * rules at an end that is no longer in the main line; a resignation stays.
   */
  async updateTags(formerEnd) {
    const end = this.end();
    if (end === formerEnd) {
      return;
    }
    const { WhiteAccuracy: _white, BlackAccuracy: _black, ...unreviewed } = this.tags;
    this.tags = unreviewed;
    if ("PlyCount" in this.tags) {
      this.tags.PlyCount = String(end.depth);
    }
    const result = this.result();
    if (!result || (!end.path().includes(formerEnd) && result === (await this.#resultAt(formerEnd)))) {
      const { Reason: _reason, Termination: _termination, ...others } = this.tags;
      this.tags = { ...(result ? others : this.tags), Result: await this.#resultAt(end) };
    }
  }

  /** An edit must not fail for want of a result. */
  async #resultAt(node) {
    const position = await this.#describe(node).catch(() => null);
    return position?.tags.Result ?? NO_RESULT;
  }

  async #describe(node) {
    if (!this.#positions.has(node)) {
      this.#positions.set(node, await fetchJson("position", { line: this.line(node) }));
    }
    return this.#positions.get(node);
  }

  async #isLegal(node) {
    try {
      return !node.refusal && Boolean(await this.#describe(node));
    } catch (error) {
      if (error.status !== REFUSED) {
        throw error;
      }
      node.refuse(error.message);
      return false;
    }
  }
}
