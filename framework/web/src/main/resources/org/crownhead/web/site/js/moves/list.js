// The list of a game's moves, and the buttons and keys that step through it.

import { html, setChildren } from "../page/dom.js";
import { moveNumber } from "../page/format.js";
import { toolButton } from "../page/icons.js";
import { describeGlyph, JUDGEMENTS } from "./glyphs.js";
import { scoreOf, withoutScore } from "./review-notes.js";
import { formatScore } from "./score.js";

const ALTERNATIVE_KEYS = { ArrowUp: -1, ArrowDown: 1 };
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last", f: "flip" };

function comments(texts = []) {
  return texts
    .map(withoutScore)
    .filter(Boolean)
    .map((text) => html("span", { class: "comment" }, text));
}

function scoreLabel(node) {
  const score = scoreOf(node);
  return score && html("small", {}, formatScore(score, 1));
}

function glyphSymbol(glyph) {
  const [symbol, meaning] = describeGlyph(glyph);
  return html("abbr", { title: meaning, "data-glyph": glyph }, JUDGEMENTS.includes(glyph) ? symbol : ` ${symbol}`);
}

export class MoveList {
  #host;
  #navigate;
  #tools;
  #buttons = new Map();
  #pliesBefore = 0;
  #root;
  #current;

  /** The page supplies navigate(node), which must call select, and flip(). */
  constructor(host, toolbar, { navigate, flip }) {
    this.#host = host;
    this.#navigate = navigate;
    this.#tools = {
      flip: toolButton("flip", "Flip the board", flip),
      first: toolButton("first", "Start", () => navigate(this.#root)),
      previous: toolButton("previous", "Previous move", () => navigate(this.#current.parent)),
      next: toolButton("next", "Next move", () => navigate(this.#current.children[0])),
      last: toolButton("last", "Last move", () => navigate(this.#current.line().at(-1))),
    };
    setChildren(toolbar, Object.values(this.#tools));
    addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  /** Lists a tree of moves, and below them any result. */
  draw(root, pliesBefore, result) {
    this.#root = root;
    this.#pliesBefore = pliesBefore;
    this.#buttons.clear();
    const cells = this.#notes(comments(root.ply.comments));
    let needsNumber = true;
    for (const node of root.line().slice(1)) {
      const isReply = this.#plyOf(node) % 2 === 1;
      if (needsNumber || !isReply) {
        cells.push(html("span", { class: "number" }, Math.floor(this.#plyOf(node) / 2) + 1));
        cells.push(isReply && html("span", { class: "gap" }, "…"));
      }
      const notes = this.#notes(this.#annotations(node));
      cells.push(this.#button(node), notes);
      needsNumber = notes.length > 0;
    }
    setChildren(this.#host, cells, result && html("p", { class: "result" }, result.replaceAll("1/2", "½")));
  }

  select(node) {
    const former = this.#buttons.get(this.#current);
    former?.removeAttribute("aria-current");
    former?.setAttribute("tabindex", -1);
    this.#current = node;
    const button = this.#buttons.get(node);
    button?.setAttribute("aria-current", "step");
    button?.setAttribute("tabindex", 0);
    this.#host.tabIndex = button || node.children.length === 0 ? -1 : 0;
    this.#host.scrollTop = button ? button.offsetTop - this.#host.clientHeight / 2 : 0;
    const { first, previous, next, last } = this.#tools;
    first.disabled = previous.disabled = !node.parent;
    next.disabled = last.disabled = node.children.length === 0;
  }

  #onKeyDown(event) {
    const isHandled =
      event.defaultPrevented || event.target.closest("input:not([type=checkbox]), select, textarea, dialog");
    if (!this.#current || isHandled || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const siblings = this.#current.parent?.children ?? [];
    if (KEYS[event.key]) {
      event.preventDefault();
      this.#tools[KEYS[event.key]].click();
    } else if (ALTERNATIVE_KEYS[event.key] && siblings.length > 1) {
      event.preventDefault();
      this.#navigate(siblings.at((siblings.indexOf(this.#current) + ALTERNATIVE_KEYS[event.key]) % siblings.length));
    }
  }

  #plyOf(node) {
    return this.#pliesBefore + node.depth - 1;
  }

  #button(node, number = "", isInVariation = false) {
    const glyphs = (node.ply.glyphs ?? []).map(glyphSymbol);
    // The arrow keys reach every move, so the Tab key stops only at the selected one.
    const attributes = {
      type: "button",
      class: node.refusal && "illegal",
      tabindex: -1,
      click: () => this.#navigate(node),
    };
    this.#buttons.set(
      node,
      html("button", attributes, number, node.ply.move, glyphs, !isInVariation && scoreLabel(node)),
    );
    return this.#buttons.get(node);
  }

  #notes(annotations) {
    return annotations.length > 0 ? [html("div", { class: "notes" }, annotations)] : [];
  }

  #annotations(node) {
    return [...comments(node.ply.comments), ...node.variations().map((variation) => this.#variation(variation))];
  }

  #variation(first) {
    const moves = first.line().map((node) => {
      const isNumbered = node === first || this.#plyOf(node) % 2 === 0 || node.parent.variations().length > 0;
      return [this.#button(node, isNumbered ? `${moveNumber(this.#plyOf(node))} ` : "", true), this.#annotations(node)];
    });
    return html(
      "div",
      { class: "variation" },
      comments(first.variationComments.before),
      moves,
      comments(first.variationComments.after),
    );
  }
}
