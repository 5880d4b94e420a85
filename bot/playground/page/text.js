// Renders a message's text with its entities. Telegram's offsets are UTF-16, as JavaScript's are.

import { showDeadline } from "./clock.js";
import { make } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];

/** `on.command(text)` and `on.link(url)` are called when a command or a link is pressed. */
export function richText({ text, entities }, on) {
  const waiting = [...entities];

  // Entities come sorted, each before those nested in it.
  function upTo(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      const inside = upTo(entity.offset, stop);
      nodes.push(text.slice(start, entity.offset), wrap(entity, inside, on));
      // A block element ends its own line, so skip the line break after it.
      start = stop + (BLOCKS.includes(entity.type) && stop < end && text[stop] === "\n" ? 1 : 0);
    }
    return [...nodes, text.slice(start, end)];
  }

  return upTo(0, text.length);
}

function wrap(entity, inside, on) {
  switch (entity.type) {
    case "bot_command":
      return pressable("link", inside, (node) => on.command(node.textContent));
    case "url":
    case "text_link":
      return pressable("link", inside, (node) => on.link(entity.url ?? node.textContent));
    case "spoiler":
      return pressable("spoiler", inside, (node) => node.classList.add("revealed"));
    case "expandable_blockquote":
      return foldable(inside);
    case "mention":
    case "text_mention":
      return make("span", { className: "mention" }, ...inside);
    case "date_time":
      return time(entity, inside);
    default:
      return make(TAGS[entity.type] ?? "span", {}, ...inside);
  }
}

function pressable(className, inside, press) {
  const node = make("a", { className, href: "#" }, ...inside);
  node.onclick = (event) => {
    event.preventDefault();
    press(node);
  };
  return node;
}

/** An expandable quotation. As in Telegram, it shows three lines until it is pressed. */
function foldable(inside) {
  const node = make("blockquote", { className: "folded", tabIndex: 0 }, make("div", {}, ...inside));
  node.onclick = () => node.classList.toggle("folded");
  node.onkeydown = (event) => event.key === "Enter" && node.click();
  return node;
}

function time(entity, fallback) {
  const node = make("time", { ariaLive: "off" }, ...fallback);
  if (entity.date_time_format !== "r") return node;
  // A game keeps the language that it began in, which may differ from the page's.
  node.lang = /\p{Script=Cyrillic}/u.test(node.textContent) ? "ru" : "en";
  node.dataset.unix = entity.unix_time;
  showDeadline(node);
  return node;
}
