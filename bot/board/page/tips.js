// Tips for a first game. They are shown one at a time, beside their subject, and each only once.

import { readStored, writeStored } from "./storage.js";

let shown = null;

/** Returns the tip to show. The current one stays until it is read or no longer applies. */
export function currentTip(tips) {
  const read = readStored("tips", []);
  const unread = tips.filter(({ id }) => !read.includes(id));
  shown = unread.find(({ id }) => id === shown?.id) ?? unread[0] ?? null;
  return shown;
}

export function markRead() {
  if (shown) writeStored("tips", [...readStored("tips", []), shown.id]);
  shown = null;
}
