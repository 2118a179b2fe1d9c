// Asks before deleting items, and deletes them.

import { onSubmit } from "../page/action.js";
import { fetchJson } from "../page/api.js";
import { byId, setChildren } from "../page/dom.js";

const NOT_FOUND = 404;

/** One that is already gone counts as deleted. */
function deleteItem({ kind, id }) {
  return fetchJson(`library/${kind}/${id}/delete`, {}).catch(
    (error) => error.status === NOT_FOUND || Promise.reject(error),
  );
}

/** Returns the function that asks about some items. Whatever comes of a deletion, refresh() is then awaited. */
export function attachDeletion(refresh) {
  const dialog = byId("confirm");
  let chosen = [];

  async function deleteChosen() {
    try {
      // Cancel stops a long run of deletions.
      for (const item of chosen) {
        if (dialog.open) {
          await deleteItem(item);
        }
      }
    } finally {
      await refresh();
    }
    dialog.close();
  }

  byId("cancel").addEventListener("click", () => dialog.close());
  onSubmit(byId("confirm-form"), deleteChosen, byId("confirm-error"));
  return (items) => {
    chosen = items;
    byId("question").textContent = items.length > 1 ? `Delete ${items.length} items?` : `Delete “${items[0].title}”?`;
    setChildren(byId("confirm-error"));
    dialog.showModal();
  };
}
