// One visit to a table: the frame on show, the move in the making, and all that a player can do.

import { find } from "./dom.js";
import { Picker } from "./picker.js";
import { ask } from "./server.js";
import { linesOf, Story } from "./story.js";
import { vibrate } from "./telegram.js";

export class Session {
  /** The newest frame, and the one on show: they differ while stepping through a finished game. */
  latest;
  frame;
  picker = new Picker([]);
  /** A request is on its way, or its frame is. */
  busy = false;
  /** What the bubble says: a `kind`, a `text`, perhaps a `title`, and the key that it is `at`. */
  note = null;
  wantedStep = 0;
  #attended = "";
  #story;
  #draw;
  #giveUp;

  /**
   * `draw(news)` is called after every change, with the lines that have just happened;
   * `giveUp(failure)` when the signature is refused.
   */
  constructor(table, words, draw, giveUp) {
    this.path = `tables/${table}`;
    this.words = words;
    this.#story = new Story(table);
    this.#draw = draw;
    this.#giveUp = giveUp;
  }

  /** The story up to the frame on show, newest last. */
  get lines() {
    return this.frame === this.latest ? this.#story.lines : linesOf(this.frame);
  }

  get secondsLeft() {
    const { left, arrived } = this.frame;
    return left === null ? null : Math.max(0, left - (performance.now() - arrived) / 1000);
  }

  /** Gives the lines that are new to this player. */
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

  /** Picks the thing if it is part of a move, and explains it if not. */
  touch(thing, at = thing.key) {
    const explained = this.note?.at === at;
    this.note = null;
    if (!this.busy && this.picker.touch(thing)) {
      vibrate("selection");
      this.#attend();
    } else if (!explained) {
      this.note = { at, kind: "note", title: thing.name, text: thing.about };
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

  /** The bot has answered, so a complaint that it could not be reached is out of date. */
  reconnected() {
    if (this.note?.offline) this.dismiss();
  }

  play(move) {
    const send = () => ask(`${this.path}/move`, { phase: this.latest.phase, move });
    return this.request(send, this.words.unsent);
  }

  /** To a seat that the computer has taken, or to a game that has paused for want of players. */
  comeBack() {
    return this.request(() => ask(`${this.path}/${this.latest.away ? "return" : "attend"}`, {}));
  }

  /** The hinted move is picked out of `things`, and only waits to be confirmed. `at` is as in `note`. */
  hint(things, at) {
    return this.request(async () => {
      const { phase, move, why } = await ask(`${this.path}/hint`);
      this.busy = false;
      if (phase !== this.latest.phase) return;
      this.picker.take(move, things);
      this.note = { at, kind: "advice", title: this.words.hint, text: why };
    });
  }

  /** One request at a time, however fast the slider is dragged. */
  async goTo(step) {
    this.wantedStep = Math.max(1, Math.min(step, this.latest.step));
    await this.request(async () => {
      while (this.frame.step !== this.wantedStep) {
        const from = this.frame.step;
        this.frame = await ask(`${this.path}/steps/${this.wantedStep}`);
        const next = this.frame.step === from + 1;
        this.#draw(next ? this.lines.filter(({ step }) => step > from) : []);
      }
      this.busy = false;
    });
  }

  /** `unanswered` is shown if the bot cannot be reached. */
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

  /** Someone who has begun a move need not be called to it in the chat. */
  #attend() {
    if (this.#attended === this.latest.phase) return;
    this.#attended = this.latest.phase;
    ask(`${this.path}/attend`, {}).catch(() => {});
  }
}
