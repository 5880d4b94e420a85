// The page's state for one table: the current frame, the half-made move, and the player's actions.

import { find } from "./dom.js";
import { Picker } from "./picker.js";
import { callApi } from "./server.js";
import { linesOf, Story } from "./story.js";
import { vibrate } from "./telegram.js";

export class Session {
  /** The newest frame and the displayed one. They differ while replaying a finished game. */
  latest;
  frame;
  picker = new Picker([]);
  /** Whether the page is waiting for a request's response, or for the frame that follows it. */
  busy = false;
  /** The bubble's content: `kind`, `text`, an optional `title`, and `at`, its anchor's key. */
  note = null;
  wantedStep = 0;
  #attended = "";
  #story;
  #draw;
  #giveUp;

  /**
   * `draw(news)` is called after every change, with the new lines of the story. `giveUp(failure)`
   * is called when the signature is refused.
   */
  constructor(table, words, draw, giveUp) {
    this.path = `tables/${table}`;
    this.words = words;
    this.#story = new Story(table);
    this.#draw = draw;
    this.#giveUp = giveUp;
  }

  /** The story's lines up to the displayed frame, newest last. */
  get lines() {
    return this.frame === this.latest ? this.#story.lines : linesOf(this.frame);
  }

  get secondsLeft() {
    const { left, arrived } = this.frame;
    return left === null ? null : Math.max(0, left - (performance.now() - arrived) / 1000);
  }

  /** Shows a new frame. Returns the story's lines that this player has not seen. */
  receive(frame) {
    const { choices, prompt } = frame.layout;
    if (frame.phase !== this.latest?.phase || choices.length !== this.picker.choices.length) {
      if (choices.length && !this.picker.choices.length) vibrate("success");
      this.picker = new Picker(choices);
      if (this.note?.kind === "advice") this.note = null;
    }
    if (frame.pause !== this.latest?.pause && this.note?.kind === "error") this.note = null;
    this.latest = this.frame = { ...frame, arrived: performance.now() };
    this.wantedStep = frame.step;
    this.busy = false;
    const news = this.#story.add(frame);
    find("#spoken").textContent = [...news.map(({ text }) => text), prompt.title].join(". ");
    this.#draw(news);
    return news;
  }

  /** Selects the item if it is part of a move, and otherwise shows its explanation. */
  touch(item, at = item.key) {
    const explained = this.note?.at === at;
    this.note = null;
    if (!this.busy && this.picker.touch(item)) {
      vibrate("selection");
      this.#attend();
    } else if (!explained) {
      this.note = { at, kind: "note", title: item.name, text: item.about };
    }
    this.#draw([]);
  }

  cancel() {
    if (!this.busy) this.picker.picked = [];
    this.dismiss();
  }

  dismiss() {
    this.note = null;
    this.#draw([]);
  }

  /** Hides the "offline" error, now that the bot has answered. */
  reconnected() {
    if (this.note?.offline) this.dismiss();
  }

  play(move) {
    const send = () => callApi(`${this.path}/move`, { phase: this.latest.phase, move });
    return this.request(send, this.words.unsent);
  }

  /** Takes the seat back from the computer, or resumes a game that paused because nobody moved. */
  comeBack() {
    return this.request(() => callApi(`${this.path}/${this.latest.away ? "return" : "attend"}`, {}));
  }

  /** Asks for a hint and selects its move among `items`, ready to confirm. `at` is as in `note`. */
  hint(items, at) {
    return this.request(async () => {
      const { phase, move, why } = await callApi(`${this.path}/hint`);
      this.busy = false;
      if (phase !== this.latest.phase) return;
      this.picker.take(move, items);
      this.note = { at, kind: "advice", title: this.words.hint, text: why };
    });
  }

  /**
   * Shows a step of a finished game. Sends one request at a time, however fast the slider moves.
   */
  async goTo(step) {
    this.wantedStep = Math.max(1, Math.min(step, this.latest.step));
    await this.request(async () => {
      while (this.frame.step !== this.wantedStep) {
        const from = this.frame.step;
        this.frame = await callApi(`${this.path}/steps/${this.wantedStep}`);
        const next = this.frame.step === from + 1;
        this.#draw(next ? this.lines.filter(({ step }) => step > from) : []);
      }
      this.busy = false;
    });
  }

  /** Runs `send` unless busy, and shows any failure. `unanswered` is the text for no response. */
  async request(send, unanswered = this.words.unanswered) {
    if (this.busy) return;
    this.busy = true;
    this.dismiss();
    try {
      await send();
    } catch (failure) {
      if (failure.unsigned) return this.#giveUp(failure);
      this.busy = false;
      this.wantedStep = this.frame.step;
      const offline = !failure.message || failure.status === 503;
      this.note = { at: "bar", kind: "error", text: failure.message || unanswered, offline };
      vibrate("error");
    }
    this.#draw([]);
  }

  /** Tells the bot, once a phase, that the player is here, so it sends no reminder to the chat. */
  #attend() {
    if (this.#attended === this.latest.phase) return;
    this.#attended = this.latest.phase;
    callApi(`${this.path}/attend`, {}).catch(() => {});
  }
}
