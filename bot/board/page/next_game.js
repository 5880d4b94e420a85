// Offers the viewer's other table, and Play again. Telegram may bring this page to the front when
// the button of any game is pressed.

import { find, h, render } from "./dom.js";
import { callApi, sleep, untilVisible } from "./server.js";
import { closeApp, openTable } from "./telegram.js";

/** The delay between polls. It grows until the viewer returns to the page. */
const PAUSE_MS = { least: 1500, most: 15_000, running: 60_000 };
const GROWTH = 1.1;

export class NextGame {
  #session;
  #draw;
  /** The viewer's other table, from the latest poll. */
  #other = null;
  #declined = "";
  /** Whether Play again was pressed. If so, the next game opens as soon as it begins. */
  #wanted = false;
  #watches = 0;

  constructor(session, draw) {
    this.#session = session;
    this.#draw = draw;
  }

  /** Polls until `signal` aborts or this is called again. Throws if the signature is refused. */
  async watch(signal) {
    const watch = ++this.#watches;
    let pause = PAUSE_MS.least;
    while (!signal.aborted && watch === this.#watches) {
      await untilVisible();
      await this.#poll();
      const back = await sleep(this.#session.latest.over ? pause : PAUSE_MS.running);
      pause = back ? PAUSE_MS.least : Math.min(pause * GROWTH, PAUSE_MS.most);
    }
  }

  /** Returns the button under the results: Play again, or a link to the next game if it exists. */
  button() {
    const { words, latest, busy } = this.#session;
    if (this.#other?.follows) return this.#linkButton("button.main.again");
    const onclick = () => this.#playAgain();
    const seated = latest.layout.viewer !== null;
    return seated && h("button.main.again", { id: "again", disabled: busy, onclick }, words.again);
  }

  /**
   * Shows or hides the offer. During a game it shows only if it is the viewer's turn in another.
   */
  showOffer() {
    const other = this.#other;
    const matters = other && (this.#session.latest.over || other.turn);
    const offer = find("#offer");
    offer.hidden = !matters || this.#declined === JSON.stringify(other);
    if (offer.hidden) return;
    const decline = () => {
      this.#declined = JSON.stringify(other);
      this.showOffer();
    };
    render(offer,
      h("p", null, other.text),
      h(".ways", null,
        h("button.plain", { id: "later", onclick: decline }, this.#session.words.later),
        this.#linkButton("button.main"),
      ),
    );
  }

  #linkButton(selector) {
    const { words } = this.#session;
    const { table, running } = this.#other;
    if (!running) return h(selector, { onclick: closeApp }, words["to-chat"]);
    return h(selector, { onclick: () => openTable(table) }, words["go-there"]);
  }

  async #poll() {
    try {
      this.#other = await callApi(`${this.#session.path}/elsewhere`);
    } catch (failure) {
      if (failure.unsigned) throw failure;
      return;
    }
    if (this.#wanted && this.#other?.follows && this.#other.running) openTable(this.#other.table);
    if (this.#session.latest.over) this.#session.reconnected();
    this.#draw([]);
  }

  #playAgain() {
    const session = this.#session;
    return session.request(async () => {
      const { text } = await callApi(`${session.path}/again`, {});
      this.#wanted = true;
      this.#declined = "";
      await this.#poll();
      session.busy = false;
      // The viewer got no seat. The text says why, or gives their place in the queue.
      if (text && !this.#other?.follows) session.note = { at: "bar", kind: "answer", text };
    });
  }
}
