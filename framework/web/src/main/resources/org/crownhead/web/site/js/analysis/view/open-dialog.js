// The ways to open games: the dialog, and a file dropped or a text pasted on the page.

import { action, onSubmit } from "../../page/action.js";
import { byId, html, setChildren } from "../../page/dom.js";
import { variantOptions } from "../../page/variants.js";
import { GameFile } from "../model/game-file.js";
import { openText } from "../model/paste.js";

/** Returns the function that shows the dialog. */
export function attachOpenDialog(workspace) {
  const dialog = byId("opener");
  const form = byId("open-form");
  const { variant, encoding, letters, file, text } = form.elements;
  const options = () => ({ variant: variant.value, letters: letters.value });

  async function openFile(chosen) {
    const reading = { ...options(), name: chosen.name, encoding: encoding.value };
    await workspace.openFile(await GameFile.upload(chosen, reading));
    dialog.close();
  }

  const openChosen = action(() => openFile(file.files[0]).finally(() => (file.value = "")), byId("open-error"));
  const openDropped = action((event) => openFile(event.dataTransfer.files[0]));
  const openPasted = action((event) => openText(workspace, event.clipboardData.getData("text")));

  setChildren(variant, html("option", { value: "" }, "Detect the variant"), variantOptions());
  file.addEventListener("change", openChosen);
  onSubmit(form, () => openText(workspace, text.value, options()).then(() => dialog.close()), byId("open-error"));
  byId("close").addEventListener("click", () => dialog.close());
  // Left chosen, a variant or a code page would garble the next file without a notice.
  dialog.addEventListener("close", () => {
    form.reset();
    setChildren(byId("open-error"));
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer.files.length > 0) {
      event.preventDefault();
      openDropped(event);
    }
  });
  addEventListener("paste", (event) => event.target.closest("input, textarea, dialog") || openPasted(event));
  return () => dialog.showModal();
}
