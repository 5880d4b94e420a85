// One chat on screen: its heading, messages, toast and message box.

import { Bubble, quotation } from "./bubble.js";
import { find, make } from "./dom.js";
import { Scroll } from "./scroll.js";

const TOAST_MS = 2500;
const TOAST_MS_PER_CHARACTER = 35;

export class Pane {
  #root;
  #on;
  #chat;
  #bubbles = new Map();
  #scroll;
  #toastTimer;
  /** The message that the user is replying to. */
  #replyTo = null;

  /** `on` has `say(text, replyTo)`, which returns null on failure, and `Bubble`'s callbacks. */
  constructor(root, on) {
    this.#root = root;
    this.#on = {
      ...on,
      command: (text) => this.#send(text),
      reply: (message) => {
        this.#setReplyTo(message);
        this.#part("input").focus();
      },
      show: (id) => this.#bubbles.get(id)?.highlight(),
    };
    root.append(find("#pane").content.cloneNode(true));
    this.#scroll = new Scroll(this.#part(".scroller"), this.#part(".down"));
    this.#part(".down").onclick = () => {
      this.toBottom();
      this.focus();
    };
    this.#watchComposer();
  }

  get visible() {
    return this.#root.offsetParent !== null;
  }

  /**
   * Shows a chat. `chat` has `id`, `title`, `about`, `prompt`, `avatar`, `menu`, `reader` and
   * `messages`. A group also has `admins`.
   */
  open(chat) {
    if (chat.reader !== this.#chat?.reader) {
      this.#part("input").value = "";
      this.#setReplyTo(null);
    }
    this.#chat = chat;
    this.#part("h2").textContent = this.#root.ariaLabel = chat.title;
    this.#part("header p").textContent = this.#part(".scroller").ariaLabel = chat.about;
    this.#part("header .avatar").replaceWith(chat.avatar);
    this.#part("input").placeholder = this.#part("input").ariaLabel = chat.prompt;
    this.#part(".toast").textContent = "";
    this.#part(".log").replaceChildren();
    this.#bubbles.clear();
    for (const message of chat.messages) this.#add(message);
    this.#offerStart();
    this.#showMenu(null);
    this.toBottom();
  }

  apply(kind, message) {
    if (message.chat !== this.#chat?.id) return;
    if (kind === "sent") this.#scroll.arrived(message);
    this.#scroll.keepPosition(() => {
      if (kind === "sent") this.#add(message);
      else if (kind === "deleted") this.#remove(message);
      else this.#bubbles.get(message.id).update(message);
    });
    if (kind === "edited") this.#scroll.edited(this.#bubbles.get(message.id).node);
    if (kind !== "sent") this.#requote(kind === "deleted" ? null : message, message.id);
    this.#offerStart();
  }

  toast(text) {
    const toast = this.#part(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    const shownFor = TOAST_MS + TOAST_MS_PER_CHARACTER * text.length;
    this.#toastTimer = setTimeout(() => (toast.textContent = ""), shownFor);
  }

  /**
   * Focuses the "/" button, from which Shift+Tab reaches the newest buttons. Focusing the message
   * box instead would open a phone's keyboard.
   */
  focus() {
    this.#part(".commands").focus({ preventScroll: true });
  }

  toBottom() {
    this.#scroll.toBottom();
  }

  #part(selector) {
    return this.#root.querySelector(selector);
  }

  #add(message) {
    const place = { own: message.sender === this.#chat.reader, inGroup: this.#chat.id < 0 };
    place.admin = this.#chat.admins?.includes(message.sender);
    const bubble = new Bubble(message, place, this.#on);
    if (message.replyTo) bubble.quote(this.#bubbles.get(message.replyTo)?.message);
    this.#bubbles.set(message.id, bubble);
    this.#part(".log").append(bubble.node);
  }

  #remove(message) {
    const { node } = this.#bubbles.get(message.id);
    if (node.contains(document.activeElement)) this.focus();
    node.remove();
    this.#bubbles.delete(message.id);
  }

  /**
   * Updates quotations of an edited or deleted message, so that none keeps text that was removed.
   */
  #requote(original, id) {
    for (const bubble of this.#bubbles.values()) {
      if (bubble.replyTo === id) bubble.quote(original);
    }
    if (this.#replyTo?.id === id) this.#setReplyTo(original);
  }

  #setReplyTo(message) {
    this.#replyTo = message;
    this.#part(".answering").hidden = !message;
    this.#part(".answering .quote").replaceChildren(...(message ? quotation(message) : []));
  }

  /** As in Telegram, a private chat that was never opened has one button and no message box. */
  #offerStart() {
    const unopened = this.#chat.id > 0 && this.#bubbles.size === 0;
    this.#part(".start").hidden = !unopened;
    this.#part(".composer").hidden = unopened;
  }

  /** Sends the text. On failure, returns false and keeps the message that was being replied to. */
  async #send(text) {
    const answered = this.#replyTo;
    this.#setReplyTo(null);
    this.#showMenu(null);
    this.toBottom();
    const sent = await this.#on.say(text, answered?.id);
    if (!sent) this.#setReplyTo(this.#replyTo ?? answered);
    return Boolean(sent);
  }

  #watchComposer() {
    const input = this.#part("input");
    this.#part(".composer").onsubmit = async (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      if (text.trim() && !(await this.#send(text.toWellFormed()))) input.value = text + input.value;
    };
    input.oninput = () => this.#showMenu(input.value.match(/^\/(\w*)$/)?.[1] ?? null);
    this.#part(".commands").onclick = () => {
      this.#showMenu(this.#part(".menu").hidden ? "" : null);
      this.#part(".menu button")?.focus();
    };
    this.#part(".scroller").onpointerdown = () => this.#showMenu(null);
    this.#part(".start").onclick = () => this.#send("/start");
    this.#part(".answering button").onclick = () => this.#setReplyTo(null);
    this.#root.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      if (document.activeElement === input && this.#part(".menu").hidden) this.#setReplyTo(null);
      this.#showMenu(null);
      input.focus();
    };
  }

  /** Lists the commands that start with `beginning`. Null closes the list. */
  #showMenu(beginning) {
    const matches = ({ command }) => command.startsWith(beginning.toLowerCase());
    const entries = beginning === null ? [] : this.#chat.menu.filter(matches);
    this.#part(".menu").replaceChildren(...entries.map((entry) => this.#menuButton(entry)));
    this.#part(".menu").hidden = entries.length === 0;
    this.#part(".commands").ariaExpanded = entries.length > 0;
  }

  #menuButton({ command, description }) {
    const onclick = () => {
      this.#part("input").value = "";
      this.#send(`/${command}`);
      this.focus();
    };
    return make("button", { onclick }, make("b", {}, `/${command}`), description);
  }
}
