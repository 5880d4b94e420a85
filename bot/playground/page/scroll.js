// A chat's scrolling. It follows the newest message, but never moves keys from under the pointer.

const NEAR_BOTTOM = 60;
const ANSWER_MS = 3000;

export class Scroll {
  #scroller;
  #down;
  #following = true;
  #missed = 0;
  #last = { top: 0, layout: "" };
  /** The keyboard under the pointer. */
  #held = null;
  /** The pointer has moved on that keyboard, which did not merely come to lie under it. */
  #aimed = false;
  #pressedAt = -Infinity;
  #pressed = null;

  /** `down` is the button that leads to the newest message. */
  constructor(scroller, down) {
    this.#scroller = scroller;
    this.#down = down;
    scroller.onscroll = () => this.#scrolled();
    scroller.onpointerover = ({ target }) => this.#hold(target.closest(".keyboard"));
    scroller.onpointermove = () => (this.#aimed = true);
    scroller.onpointerleave = () => this.#hold(null);
    scroller.onclick = ({ target }) => {
      this.#pressedAt = performance.now();
      this.#pressed = target.closest(".keyboard");
    };
    const observer = new ResizeObserver(() => {
      // The newest keys stay in view, also when a late font or picture adds to the height.
      if (this.#following && this.#isNewest(this.#held)) this.#reveal(this.#held);
      this.#settle();
    });
    observer.observe(scroller);
    observer.observe(scroller.firstElementChild);
  }

  toBottom() {
    this.#following = true;
    this.#held = null;
    this.#settle();
  }

  /** Run `change`, which alters the wall. */
  steady(change) {
    const bottom = () => this.#held.getBoundingClientRect().bottom;
    const was = this.#held && bottom();
    change();
    if (!this.#held) return;
    if (!this.#held.isConnected || !this.#held.firstChild) return this.#hold(null);
    this.#displace(0);
    this.#scroller.scrollTop += bottom() - was;
    this.#displace(was - bottom());
    this.#note();
  }

  /** A message was edited. If that answers a press on its keys, all of them are brought into view. */
  edited(node) {
    const keyboard = this.#pressed;
    if (!node.contains(keyboard) || performance.now() - this.#pressedAt > ANSWER_MS) return;
    this.#following ||= this.#isNewest(keyboard);
    this.#reveal(keyboard);
    this.#settle();
  }

  /** New keys or a file are shown at once if a press has brought them, or the pointer is idle. */
  arrived({ keyboard, document }) {
    const pressed = performance.now() - this.#pressedAt < ANSWER_MS;
    if ((keyboard.length || document) && (pressed || !this.#aimed)) this.#hold(null);
    if (this.#held || !this.#following) this.#offerDown(this.#missed + 1);
  }

  #hold(keyboard) {
    if (keyboard === this.#held) return;
    this.#held = keyboard;
    this.#aimed = false;
    this.#settle();
  }

  #settle() {
    if (!this.#held) {
      this.#displace(0);
      if (this.#following) this.#scrollToEnd();
    }
    this.#note();
  }

  #scrollToEnd() {
    this.#displace(0);
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#offerDown(null);
  }

  #reveal(keyboard) {
    const wall = this.#scroller.parentNode.getBoundingClientRect();
    const hidden = keyboard.getBoundingClientRect().bottom - wall.bottom;
    if (hidden <= 0) return;
    if (this.#isNewest(keyboard)) this.#scrollToEnd();
    else this.#scroller.scrollTop += hidden;
  }

  #isNewest(keyboard) {
    return this.#scroller.firstElementChild.lastChild?.contains(keyboard);
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    // A wall that grows or is laid out anew also scrolls, but that is not the reader's wish.
    if (this.#layout() !== this.#last.layout || scrollTop === this.#last.top) return;
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM) {
      this.#following = true;
      this.#offerDown(null);
    } else if (scrollTop < this.#last.top) {
      this.#following = false;
      this.#offerDown(this.#missed);
    }
    this.#note();
  }

  #layout() {
    const { scrollHeight, clientHeight, clientWidth } = this.#scroller;
    return [scrollHeight, clientHeight, clientWidth].join();
  }

  #note() {
    this.#last = { top: this.#scroller.scrollTop, layout: this.#layout() };
  }

  /** For what scrolling cannot make up, at either end of the wall. */
  #displace(pixels) {
    this.#scroller.style.translate = `0 ${pixels}px`;
  }

  /** With a count of the messages below; null hides the button. */
  #offerDown(missed) {
    this.#missed = missed ?? 0;
    this.#down.hidden = missed === null;
    this.#down.querySelector(".badge").textContent = missed || "";
  }
}
