// One attempt at a task: judges the solver's moves, and makes the replies.

import { fetchJson } from "../page/api.js";
import { capitalise } from "../page/format.js";

/** How long a move stays on the board before it is answered or taken back. */
const PAUSE_MILLIS = 600;

const pause = () => new Promise((done) => setTimeout(done, PAUSE_MILLIS));

export class Attempt {
  isSolved = false;
  /** Whether the solver has gone wrong, or asked for help. */
  isHelped = false;
  /** The side of the solver. */
  side;
  #task;
  #view;
  #moves = [];
  #position;
  #isBusy = true;

  /** The view has show(position, isNext, isOpen) and say(heading, text, tone). */
  constructor(task, view) {
    this.#task = task;
    this.#view = view;
  }

  /** Returns the line so far, in the form that the routes take. */
  line(...more) {
    return { ...this.#task.line, moves: [...this.#task.line.moves, ...this.#moves, ...more] };
  }

  async begin() {
    const { played } = this.#task;
    this.#position = await fetchJson("position", { line: this.line() });
    this.side = this.#position.frame.turn;
    this.#view.show(this.#position, false, true);
    const task = played ? `${played.label} was a ${played.judgement}. Find a better move.` : "Find the best move.";
    this.#view.say(`${capitalise(this.side)} to move`, task);
    this.#isBusy = false;
  }

  /** Returns the square on which the right move begins. */
  async hint() {
    this.isHelped = true;
    return (await this.#after(this.#task.solution[this.#moves.length])).frame.move.route[0];
  }

  reveal() {
    this.isHelped = true;
    return this.play(this.#task.solution[this.#moves.length]);
  }

  async play(text) {
    if (this.#isBusy || this.isSolved) {
      return;
    }
    this.#isBusy = true;
    try {
      await this.#judge(await this.#after(text));
    } catch (error) {
      this.#view.show(this.#position, false, true);
      throw error;
    } finally {
      this.#isBusy = false;
    }
  }

  async #judge(position) {
    const { solution } = this.#task;
    const move = position.frame.move.text;
    const isExpected = move === solution[this.#moves.length];
    this.#view.show(position, true, false);
    if (!isExpected && position.outcome?.winner !== this.side && !(await this.#isGoodToo(move))) {
      this.isHelped = true;
      const why = move === this.#task.played?.move ? "That is the move of the game." : "There is a better one.";
      this.#view.say(`Not ${move}`, `${why} Try again.`, "wrong");
      await pause();
      return this.#view.show(this.#position, false, true);
    }
    const reply = solution[this.#moves.length + 1];
    if (!isExpected || this.#moves.length + 2 >= solution.length) {
      this.isSolved = true;
      const best = isExpected || position.outcome ? "" : ` ${solution[0]} was best.`;
      return this.#view.say("Solved", `${[...this.#moves, move].join(" ")}.${best}`, "right");
    }
    [this.#position] = await Promise.all([this.#after(move, reply), pause()]);
    this.#moves.push(move, reply);
    this.#view.show(this.#position, true, true);
    this.#view.say(`${move} is right`, `The reply is ${reply}. Go on.`, "right");
  }

  /** A mistake has many cures, where a puzzle has one solution. */
  async #isGoodToo(move) {
    if (!this.#task.played || move === this.#task.played.move) {
      return false;
    }
    this.#view.say(move, "Checking…");
    return (await fetchJson("review/move", { line: this.line(), move })).judgement === null;
  }

  #after(...moves) {
    return fetchJson("position", { line: this.line(...moves) });
  }
}
