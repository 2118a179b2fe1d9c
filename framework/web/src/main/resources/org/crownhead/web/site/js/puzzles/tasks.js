// Makes the tasks that an address names: the puzzles of a file, or the mistakes of a reviewed game.
//
// A task is {line, solution, source, address}. That of a mistake also has played, the move to improve on, and depth.

import { resolve } from "../analysis/model/address.js";
import { Study } from "../analysis/model/study.js";
import { mistakesOf, verdictOf } from "../moves/review-notes.js";

function describe({ White = "?", Black = "?", Puzzle }) {
  return [(White !== "?" || Black !== "?") && `${White} – ${Black}`, Puzzle].filter(Boolean).join(", ");
}

function puzzlesOf(file) {
  const tasks = file.games
    .filter(({ record, error }) => record?.tags.FEN && record.moves.length > 0 && !error)
    .map((game) => ({
      line: { variant: game.record.variant, position: game.record.tags.FEN, moves: [] },
      solution: game.record.moves.map(({ move }) => move),
      source: describe(game.record.tags),
      address: file.addressOf(game),
    }));
  if (tasks.length === 0) {
    throw new Error("that file has no puzzle: a game with a FEN tag, whose moves are the solution");
  }
  return { title: file.name ?? "Puzzles", tasks };
}

async function mistakesIn(file, game) {
  const study = await Study.load(game.record, game.error);
  const tasks = mistakesOf(study.root).map((node) => ({
    line: study.line(node.parent),
    solution: [verdictOf(node).best],
    source: describe(study.tags),
    address: file.addressOf(game),
    played: { move: node.ply.move, label: study.label(node), judgement: verdictOf(node).judgement },
    depth: node.depth,
  }));
  if (tasks.length === 0) {
    throw new Error("that game has no mistake that a review has marked");
  }
  return { title: "Learn from the mistakes", tasks };
}

/** Returns {title, tasks, first, addressOf(index)}. */
export async function loadTasks(address) {
  const query = new URLSearchParams(address);
  const { file, game } = await resolve(address, []);
  const isRetry = query.has("mistake");
  const { title, tasks } = isRetry ? await mistakesIn(file, game) : puzzlesOf(file);
  const isFirst = (task) =>
    isRetry ? task.depth === Number(query.get("mistake")) : task.address === file.addressOf(game);
  const addressOf = (index) => tasks[index].address + (isRetry ? `&mistake=${tasks[index].depth}` : "");
  return { title, tasks, first: Math.max(0, tasks.findIndex(isFirst)), addressOf };
}
