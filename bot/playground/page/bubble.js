// One message in a chat. An edit updates it in place, so that a press or the focus is not lost.

import { timeOfDay } from "./clock.js";
import { avatar, make, tint } from "./dom.js";
import { richText } from "./text.js";
import { enlarge } from "./viewer.js";
import { word } from "./words.js";

export const BOT_SIGN = "🎲";
const EXCERPT_LENGTH = 120;

/** Returns the elements that quote a message: its author and the start of its text. */
export function quotation({ name, text, entities, document }) {
  const spoiler = entities.find(({ type }) => type === "spoiler");
  const words = spoiler ? `${text.slice(0, spoiler.offset)}…` : text || document?.name || "🖼";
  // Kept in an attribute, so that searching or copying the chat does not find the text twice.
  const excerpt = make("span", { className: "excerpt", dir: "auto" });
  excerpt.dataset.words = words.slice(0, EXCERPT_LENGTH);
  return [make("span", { className: "author" }, name), excerpt];
}

export class Bubble {
  #on;
  #shown = {};
  #photo = make("button", { className: "photo" });
  #file = make("a", { className: "file" });
  #quote = make("button", { className: "quote", hidden: true, tabIndex: -1 });
  #text = make("div", { className: "text", dir: "auto" });
  #keyboard = make("div", { className: "keyboard" });

  /**
   * `on` has `tap(message, data)`, `link(url)`, `launch(message)`, `command(text)`,
   * `reply(message)` and `show(id)`.
   */
  constructor(message, { own, inGroup, admin }, on) {
    this.#on = on;
    if (message.service) {
      this.node = make("p", { className: "service" }, word("botAdded", message));
      return;
    }
    const named = inGroup && !own;
    const rank = admin && make("small", {}, word("admin"));
    const name = named && make("div", { className: `name ${tint(message.sender)}` }, message.name, rank);
    const reply = make("button", { className: "reply", onclick: () => on.reply(this.#shown) });
    reply.ariaLabel = reply.title = word("reply");
    this.#quote.onclick = () => on.show(message.replyTo);
    const bubble = make("div", { className: "bubble" }, reply, name, this.#quote, this.#file, this.#text);
    this.node = make(
      "article",
      { className: own ? "message own" : "message", tabIndex: -1 },
      named && avatar(message.sender, message.fromBot ? BOT_SIGN : message.name[0]),
      make("div", { className: "stack" }, this.#photo, bubble, this.#keyboard),
    );
    this.update(message);
  }

  get message() {
    return this.#shown;
  }

  get replyTo() {
    return this.#shown.replyTo;
  }

  /** Shows the message that this one replies to, or a placeholder if that was deleted. */
  quote(original) {
    this.#quote.hidden = false;
    this.#quote.replaceChildren(...(original?.id ? quotation(original) : [word("deleted")]));
  }

  highlight() {
    this.node.scrollIntoView({ block: "nearest" });
    this.node.animate({ background: ["var(--highlight)", "transparent"] }, 1200);
  }

  update(message) {
    const differs = (...keys) =>
      keys.some((key) => JSON.stringify(message[key]) !== JSON.stringify(this.#shown[key]));
    if (differs("photo", "spoiler")) this.#showPhoto(message);
    if (differs("document")) this.#showFile(message.document);
    if (differs("text", "entities", "pinned")) this.#showText(message);
    if (differs("keyboard")) this.#showKeyboard(message);
    // A picture with a game's buttons is a board. It keeps that layout while it has no buttons.
    const playable = message.keyboard.flat().some((key) => key.callback_data?.startsWith("g:"));
    if (message.photo && playable) this.node.classList.add("board");
    this.#shown = message;
  }

  #showText(message) {
    const pin = message.pinned && make("span", { title: word("pinned") }, "📌 ");
    const stamp = make("span", { className: "stamp" }, pin, timeOfDay(message.sentAt));
    this.#text.replaceChildren(...richText(message, this.#on), stamp);
  }

  #showPhoto({ photo, spoiler }) {
    this.#photo.hidden = !photo;
    this.node.classList.toggle("pictured", Boolean(photo));
    if (!photo) return;
    // The old picture stays up until the new one has loaded.
    const image = this.#photo.firstChild ?? this.#photo.appendChild(make("img", { alt: "" }));
    Object.assign(image, { src: photo.url, width: photo.width, height: photo.height });
    this.#blurPhoto(spoiler);
    this.#photo.onclick = () => {
      if (this.#photo.classList.contains("blurred")) this.#blurPhoto(false);
      else enlarge(photo);
    };
  }

  #blurPhoto(blurred) {
    this.#photo.classList.toggle("blurred", blurred);
    this.#photo.ariaLabel = word(blurred ? "reveal" : "enlarge");
  }

  #showFile(file) {
    this.#file.hidden = !file;
    if (!file) return;
    const size = word("kilobytes", { size: Math.ceil(file.size / 1024) });
    Object.assign(this.#file, { href: file.url, download: file.name });
    this.#file.replaceChildren(
      avatar(5, "↓"),
      make("span", {}, make("b", {}, file.name), make("small", {}, size)),
    );
  }

  #showKeyboard(message) {
    const hadFocus = this.#keyboard.contains(document.activeElement);
    resize(this.#keyboard, message.keyboard.length, "div");
    message.keyboard.forEach((buttons, index) => {
      const row = this.#keyboard.children[index];
      resize(row, buttons.length, "button");
      buttons.forEach((button, place) => this.#showButton(row.children[place], button, message));
    });
    if (hadFocus && !this.#keyboard.contains(document.activeElement)) {
      (this.#keyboard.querySelector("button") ?? this.node).focus({ preventScroll: true });
    }
  }

  #showButton(node, button, message) {
    node.textContent = button.text;
    const app = button.web_app || button.url?.includes("?startapp=");
    node.className = [button.style, (app || button.url) && "leads"].filter(Boolean).join(" ");
    node.onclick = async () => {
      node.ariaBusy = "true";
      if (app) await this.#on.launch(message);
      else if (button.url) await this.#on.link(button.url);
      else await this.#on.tap(message, button.callback_data);
      node.ariaBusy = null;
    };
  }
}

function resize(parent, count, tag) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(make(tag));
}
