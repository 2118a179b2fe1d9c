// A game's toolbar, and the buttons for claims, draw offers, confirmations and another game.

import { soundButton } from "../board/sound.js";
import { action } from "../page/action.js";
import { fetchStream } from "../page/api.js";
import { byId, html, setChildren } from "../page/dom.js";
import { capitalise, formatReason, opponentOf } from "../page/format.js";
import { toolButton } from "../page/icons.js";
import { variantById } from "../page/variants.js";
import { humanSides, requestLike } from "./state.js";

export class Controls {
  #game;
  #state;
  #tools;
  /** The action that waits to be confirmed, with its verb. It outlasts the opponent's move. */
  #question = null;
  #labels = "";

  /** The game has act(action, body), hint() and focus(). */
  constructor(game, state) {
    const tool = (name, label, work) => toolButton(name, label, action(work));
    this.#game = game;
    this.#state = state;
    this.#tools = {
      undo: tool("undo", "Undo", () => game.act("undo")),
      hint: tool("hint", "Hint", () => game.hint()),
      draw: tool("draw", "Offer draw", () => this.#offerDraw()),
      again: tool("again", "Try again", () => this.#again(true)),
      resign: tool("resign", "Resign", () => this.#ask("resign", "resigns")),
    };
    this.#tools.draw.hidden = state.drill !== null || !variantById(state.variant).allowsDraws;
    this.#tools.again.hidden = state.drill === null;
    setChildren(byId("actions"), Object.values(this.#tools));
    setChildren(
      byId("game-links"),
      soundButton(),
      tool("add", "New game", () => this.#setUp()),
      tool("analyse", "Analyse", () => this.#analyse()),
      tool("download", "Download", () => html("a", { href: `/api/games/${state.id}/file`, download: "" }).click()),
    );
  }

  show(state) {
    const { undo, hint, draw, resign } = this.#tools;
    this.#state = state;
    undo.disabled = !state.canUndo;
    resign.disabled = state.outcome !== null;
    hint.disabled = resign.disabled || state.strict || state.thinking;
    draw.disabled = resign.disabled || state.offer !== null;
    this.#question = state.outcome ? null : this.#question;
    this.#showDecisions(this.#question ? this.#confirmations() : this.#decisions(state));
  }

  /** Leaves buttons that have not changed alone, so that a press on one is not lost. */
  #showDecisions(decisions) {
    const host = byId("decisions");
    const labels = decisions.map(({ label }) => label).join();
    if (labels !== this.#labels) {
      const hadFocus = host.contains(document.activeElement);
      this.#labels = labels;
      setChildren(
        host,
        decisions.map(({ label, work, isPlain }) =>
          html("button", { type: "button", class: !isPlain && "primary", click: action(work) }, label),
        ),
      );
      if (hadFocus) {
        this.#game.focus();
      }
    }
  }

  #decisions({ outcome, drill, claim, offer }) {
    if (outcome) {
      return [
        { label: drill ? "Try again" : "Play again", work: () => this.#again(true) },
        drill && { label: "Another", work: () => this.#again(false), isPlain: true },
        { label: "New game", work: () => this.#setUp(), isPlain: true },
        !drill && { label: "Review", work: () => this.#analyse("?review"), isPlain: true },
      ].filter(Boolean);
    }
    const isOffered = offer && !this.#state[opponentOf(offer)].level;
    return [
      claim && {
        label: `${claim.move ? `Play ${claim.move} and claim` : "Claim"} ${formatReason(claim.reason)}`,
        work: () => this.#game.act("claim", { move: claim.move }),
      },
      isOffered && { label: `${capitalise(opponentOf(offer))} accepts`, work: () => this.#game.act("accept") },
      isOffered && { label: "Decline", work: () => this.#game.act("decline"), isPlain: true },
    ].filter(Boolean);
  }

  /** Asks which of two people pressed the button, or asks a single one to confirm. */
  #confirmations() {
    const { name, verb } = this.#question;
    const sides = humanSides(this.#state);
    const answer = (side) => {
      this.#question = null;
      this.show(this.#state);
      return side && this.#game.act(name, { side });
    };
    return [
      ...sides.map((side) => ({
        label: sides.length > 1 ? `${capitalise(side)} ${verb}` : `Yes, ${name}`,
        work: () => answer(side),
      })),
      { label: "Play on", work: () => answer(null), isPlain: true },
    ];
  }

  #ask(name, verb) {
    this.#question = { name, verb };
    this.show(this.#state);
    byId("decisions").firstChild.focus();
  }

  #offerDraw() {
    return humanSides(this.#state).length > 1 ? this.#ask("offer", "offers") : this.#game.act("offer");
  }

  /** The response is read to its end, since leaving the page would cut the AI's first search short. */
  async #again(isSamePosition) {
    const [{ id }] = await Array.fromAsync(fetchStream("games", requestLike(this.#state, isSamePosition)));
    location.assign(`/play.html?game=${id}`);
  }

  #setUp() {
    const { variant, drill } = this.#state;
    location.assign(`/play.html?${new URLSearchParams(drill ? { variant, drill } : { variant })}`);
  }

  #analyse(query = "") {
    location.assign(`/analysis.html${query}#game=${this.#state.id}`);
  }
}
