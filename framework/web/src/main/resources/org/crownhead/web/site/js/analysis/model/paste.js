// Opens a pasted text, whether it is a position of any variant or games.

import { fetchJson } from "../../page/api.js";
import { variantById, variants } from "../../page/variants.js";
import { GameFile } from "./game-file.js";

/** No position is nearly as long, and the route that recognises one takes only a short request. */
const MAX_POSITION_LENGTH = 5000;

function otherVariantNotice(variant, alternatives) {
  const others = alternatives.map((id) => variantById(id).name).join(" or ");
  const doubt = others && ` If it is ${others}, choose that variant and paste it again.`;
  return `This position was read as ${variantById(variant).name}.${doubt}`;
}

/** The options are those of an upload. A position is read as their variant, or else as the one shown, if it can be. */
export async function openText(workspace, text, options = {}) {
  if (!text.trim()) {
    throw new Error("paste a position or a game first");
  }
  const preferred = options.variant || (workspace.study?.variant ?? variants[0]).id;
  const { variant, position, alternatives } =
    text.length > MAX_POSITION_LENGTH ? {} : await fetchJson("recognise", { text, variant: preferred });
  if (!position) {
    return workspace.openFile(await GameFile.upload(new Blob([text]), options));
  }
  await workspace.openAddress(String(new URLSearchParams({ variant, position })));
  if (variant !== preferred) {
    workspace.setNotices([otherVariantNotice(variant, alternatives), ...workspace.file.notices]);
  }
  await workspace.keep();
}
