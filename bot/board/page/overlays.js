// Overlays: a bubble that points at an element, and a sheet that slides up from the bottom.

import { find, h, render, roundButton } from "./dom.js";
import { setBackAction } from "./telegram.js";

const GAP = 10;
const MARGIN = 8;
const bubble = find("#bubble");
const notices = find("#notices");
const sheet = find("#sheet");
const sheetContent = find("#sheet .content");

/** Shows the bubble on the side of `anchor` with more room, or at the top if there is no anchor. */
export function showBubble(anchor, kind, ...content) {
  render(bubble, content);
  Object.assign(bubble, { hidden: false, className: `${kind} banner` });
  if (anchor) pointAt(anchor, kind);
  else bubble.removeAttribute("style");
}

function pointAt(anchor, kind) {
  bubble.className = kind;
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = box.left + box.width / 2;
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  const above = box.top > innerHeight - box.bottom;
  bubble.className = `${kind} ${above ? "above" : "below"}`;
  bubble.style.left = `${left}px`;
  bubble.style.top = `${above ? box.top - height - GAP : box.bottom + GAP}px`;
  bubble.style.setProperty("--arrow", `${Math.max(16, Math.min(middle - left, width - 16))}px`);
}

export function hideBubble() {
  bubble.hidden = true;
}

let described = null;

/** `content` and `footer` are functions, which are called again whenever the table changes. */
export function openSheet(title, closeLabel, content, footer = () => null) {
  described = () => [
    h("header", null,
      h("h2", { id: "sheet-title" }, title),
      roundButton("close", closeLabel, "✕", () => sheet.close()),
    ),
    h(".scroller", { tabindex: 0 }, content()),
    footer(),
  ];
  render(sheetContent, described());
  if (!sheet.open) sheet.showModal();
  // A modal dialog covers and disables everything outside it, so the notices move inside.
  hideBubble();
  sheet.append(notices);
  find("#sheet .scroller").scrollTop = 0;
  setBackAction(() => sheet.close());
}

export function refreshSheet() {
  if (sheet.open) render(sheetContent, described());
}

sheet.addEventListener("close", () => {
  if (sheet.open) return;
  document.body.append(notices);
  setBackAction(null);
});
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
