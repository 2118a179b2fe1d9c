// Edits the comments of the selected move, and the glyph that judges it.

import { describeGlyph, JUDGEMENTS } from "../../moves/glyphs.js";
import { onSubmit } from "../../page/action.js";
import { byId, html } from "../../page/dom.js";

const NULL_GLYPH = 0;

function choice(value, symbol, meaning) {
  const input = html("input", { type: "radio", name: "glyph", value, "aria-label": meaning });
  return html("label", { title: meaning }, input, symbol);
}

/** Returns the function that shows the dialog. */
export function attachCommentDialog(workspace) {
  const dialog = byId("commenter");
  const form = byId("comment-form");
  /** The way to the move, which unlike its node outlasts a refresh of the game. */
  let path;

  function annotate(node, { text, glyph }) {
    const { comments: _, glyphs = [], ...ply } = node.ply;
    const others = glyphs.filter((each) => !JUDGEMENTS.includes(each));
    const notes = {
      glyphs: [Number(glyph.value), ...others].filter((each) => each !== NULL_GLYPH),
      comments: text.value.split("\n").filter((line) => line.trim()),
    };
    node.ply = { ...ply, ...Object.fromEntries(Object.entries(notes).filter(([, list]) => list.length > 0)) };
    return node;
  }

  byId("glyphs").append(
    choice(NULL_GLYPH, "None", "None"),
    ...JUDGEMENTS.map((glyph) => choice(glyph, ...describeGlyph(glyph))),
  );
  byId("close-comment").addEventListener("click", () => dialog.close());
  onSubmit(form, (fields) =>
    workspace.edit(({ root }) => annotate(root.descendant(path), fields)).then(() => dialog.close()),
  );
  return () => {
    const { node } = workspace.cursor;
    path = node.indexes();
    const { move, comments = [], glyphs = [] } = node.ply;
    byId("comment-title").textContent = move ? `Comment on ${move}` : "Comment before the first move";
    byId("glyphs").hidden = !move;
    form.elements.text.value = comments.join("\n");
    form.elements.glyph.value = glyphs.find((glyph) => JUDGEMENTS.includes(glyph)) ?? NULL_GLYPH;
    dialog.showModal();
  };
}
