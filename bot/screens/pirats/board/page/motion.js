// Animates the latest moves. The board is redrawn first, so nothing waits for an animation.

import { findByKey } from "../dom.js";
import { iconUrl } from "./pieces.js";

const SLIDE = { duration: 450, easing: "cubic-bezier(.3, .1, .2, 1)" };
const FLIGHT = { duration: 650, easing: "ease-in-out" };
const STAGGER_MS = 140;
const MOST_CUES = 10;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function animated(news, redraw) {
  if (!news.length || reducedMotion.matches) return redraw();
  const before = centres();
  redraw();
  const after = centres();
  for (const node of document.querySelectorAll("[data-piece]")) {
    const key = node.dataset.piece;
    slide(node, before.get(key), after.get(key));
  }
  const cues = news.flatMap((line) => line.cues).slice(-MOST_CUES);
  cues.forEach((cue, turn) => {
    if (cue.type === "sail") rockShip(findByKey(cue.target).parentNode);
    else fly(cue.icon, before.get(cue.source), after.get(cue.target), turn * STAGGER_MS);
  });
}

/** Returns each element's centre, by key. A rival's figure ashore gets its owner's position. */
function centres() {
  const found = new Map();
  for (const node of document.querySelectorAll("#app [data-ashore], #app [data-key]")) {
    const { x, y, width, height } = node.getBoundingClientRect();
    const keys = [node.dataset.key, ...(node.dataset.ashore?.split(" ") ?? [])];
    for (const key of keys) found.set(key, { x: x + width / 2, y: y + height / 2 });
  }
  return found;
}

function slide(node, from, to) {
  if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 8) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  node.animate({ transform: [start, "none"] }, SLIDE);
}

function rockShip(ship) {
  const transform = ["none", "translateX(-6px) rotate(-2deg)", "translateX(22px) rotate(2deg)", "none"];
  ship.animate({ transform }, { duration: 1100, easing: "ease-in-out" });
}

function fly(icon, from, to, delay) {
  if (!from || !to) return;
  const node = Object.assign(new Image(), { src: iconUrl(icon), alt: "", className: `flying ${icon}` });
  const at = ({ x, y }, scale) => `translate(${x}px, ${y}px) scale(${scale})`;
  const path = {
    offset: [0, 0.15, 0.85, 1],
    opacity: [0, 1, 1, 0],
    transform: [at(from, 1), at(from, 1.25), at(to, 1), at(to, 0.5)],
  };
  document.body.append(node);
  node.animate(path, { ...FLIGHT, delay }).onfinish = () => node.remove();
}
