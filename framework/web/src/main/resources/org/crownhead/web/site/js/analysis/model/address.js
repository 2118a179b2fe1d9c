// Opens what the fragment of a URL names: a kept analysis, a game of Play or of a match, or a line of a variant.

import { fetchFile, fetchJson } from "../../page/api.js";
import { GameFile } from "./game-file.js";
import { toRecord } from "./study.js";

async function readDraft(path, address) {
  return new GameFile(await fetchJson("read", await fetchFile(path)), address);
}

async function lineDraft({ variant, position = null, moves: text, ...given }, address) {
  const moves = text ? text.split(" ") : [];
  const { tags, warnings } = await fetchJson("position", { line: { variant, position, moves } });
  const record = toRecord(
    variant,
    { ...given, ...tags, Result: given.Result ?? tags.Result },
    moves.map((move) => ({ move })),
  );
  return new GameFile({ games: [{ variant, record }], notices: warnings }, address);
}

function load(address) {
  const { analysis, game, match, number, ...line } = Object.fromEntries(new URLSearchParams(address));
  if (analysis) {
    return GameFile.fetch(analysis);
  }
  if (game) {
    return readDraft(`games/${encodeURIComponent(game)}/file`, address);
  }
  if (match) {
    return readDraft(`matches/${encodeURIComponent(match)}/games/${Number(number)}/file`, address);
  }
  return lineDraft(line, address);
}

/** Returns the file and the game at an address. One of the files in memory is used if it is the one. */
export async function resolve(address, loadedFiles) {
  const { analysis, number = 1 } = Object.fromEntries(new URLSearchParams(address));
  const isNamed = (file) => (analysis ? file.id === analysis : file.addressOf(file.games[0]) === address);
  const file = loadedFiles.find(isNamed) ?? (await load(address));
  return { file, game: file.games[number - 1] ?? file.games[0] };
}
