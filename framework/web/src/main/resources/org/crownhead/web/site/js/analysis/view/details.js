// The variant, the position as text and the game's tags. Changing either of the first two begins a new analysis.

import { onSubmit } from "../../page/action.js";
import { byId, html, setChildren } from "../../page/dom.js";
import { variantOptions } from "../../page/variants.js";
import { openText } from "../model/paste.js";

/** How PGN says that a tag's value is not known. */
const UNKNOWN = /^[?.*]*$/;

export function attachDetails(workspace) {
  const variant = byId("variant");
  const { position } = byId("position").elements;
  const startVariant = (id) => workspace.openAddress(String(new URLSearchParams({ variant: id })));

  function show() {
    const { study } = workspace;
    variant.value = study?.variant.id ?? variant.value;
    setChildren(
      byId("tags"),
      Object.entries(study?.tags ?? {})
        .filter(([name, value]) => !UNKNOWN.test(value) && !name.endsWith("Accuracy"))
        .map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
    );
  }

  setChildren(variant, variantOptions());
  variant.addEventListener("change", () => startVariant(variant.value).finally(show));
  onSubmit(
    byId("position"),
    () => (position.value.trim() ? openText(workspace, position.value) : startVariant(variant.value)),
    byId("position-error"),
  );
  workspace.on("game", show);
  workspace.on("position", () => {
    const { shown, failure } = workspace.cursor;
    if (!failure) {
      position.value = shown?.position.frame.position ?? "";
      setChildren(byId("position-error"));
    }
  });
}
