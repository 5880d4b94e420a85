// A chat's scrolling. It follows the newest message, but never moves buttons that are under the
// pointer.

const NEAR_BOTTOM = 60;
const ANSWER_MS = 3000;

export class Scroll {
  #scroller;
  #down;
  #following = true;
  #missed = 0;
  #last = { top: 0, layout: "" };
  /** The keyboard under the pointer. */
  #hovered = null;
  /**
   * Whether the pointer has moved over that keyboard, rather than the keyboard scrolling under it.
   */
  #aimed = false;
  #pressedAt = -Infinity;
  #pressed = null;

  /** `down` is the button that scrolls to the newest message. */
  constructor(scroller, down) {
    this.#scroller = scroller;
    this.#down = down;
    scroller.onscroll = () => this.#scrolled();
    scroller.onpointerover = ({ target }) => this.#setHovered(target.closest(".keyboard"));
    scroller.onpointermove = () => (this.#aimed = true);
    scroller.onpointerleave = () => this.#setHovered(null);
    scroller.onclick = ({ target }) => {
      this.#pressedAt = performance.now();
      this.#pressed = target.closest(".keyboard");
    };
    const observer = new ResizeObserver(() => {
      // Keep the newest buttons in view, even if a font or picture loads late and adds height.
      if (this.#following && this.#isNewest(this.#hovered)) this.#reveal(this.#hovered);
      this.#settle();
    });
    observer.observe(scroller);
    observer.observe(scroller.firstElementChild);
  }

  toBottom() {
    this.#following = true;
    this.#hovered = null;
    this.#settle();
  }

  /** Runs `change`, which alters the messages, keeping the keyboard under the pointer in place. */
  keepPosition(change) {
    const bottom = () => this.#hovered.getBoundingClientRect().bottom;
    const was = this.#hovered && bottom();
    change();
    if (!this.#hovered) return;
    if (!this.#hovered.isConnected || !this.#hovered.firstChild) return this.#setHovered(null);
    this.#displace(0);
    this.#scroller.scrollTop += bottom() - was;
    this.#displace(was - bottom());
    this.#rememberPosition();
  }

  /**
   * Handles an edit. If it answers a press on that message, scrolls its whole keyboard into view.
   */
  edited(node) {
    const keyboard = this.#pressed;
    if (!node.contains(keyboard) || performance.now() - this.#pressedAt > ANSWER_MS) return;
    this.#following ||= this.#isNewest(keyboard);
    this.#reveal(keyboard);
    this.#settle();
  }

  /**
   * Handles a new message. One with buttons or a file is scrolled to at once if the pointer is
   * idle, or if it answers a press, even one made after scrolling up to see a picture.
   */
  arrived({ keyboard, document }) {
    const answers = this.#pressed && performance.now() - this.#pressedAt < ANSWER_MS;
    if (keyboard.length || document) {
      if (answers) this.toBottom();
      else if (!this.#aimed) this.#setHovered(null);
    }
    if (this.#hovered || !this.#following) this.#showDownButton(this.#missed + 1);
  }

  #setHovered(keyboard) {
    if (keyboard === this.#hovered) return;
    this.#hovered = keyboard;
    this.#aimed = false;
    this.#settle();
  }

  #settle() {
    if (!this.#hovered) {
      this.#displace(0);
      if (this.#following) this.#scrollToEnd();
    }
    this.#rememberPosition();
  }

  #scrollToEnd() {
    this.#displace(0);
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#showDownButton(null);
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
    // A change of size or layout also fires a scroll event. Ignore it: the user did not scroll.
    if (this.#layout() !== this.#last.layout || scrollTop === this.#last.top) return;
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM) {
      this.#following = true;
      this.#showDownButton(null);
    } else if (scrollTop < this.#last.top) {
      this.#following = false;
      this.#showDownButton(this.#missed);
    }
    this.#rememberPosition();
  }

  #layout() {
    const { scrollHeight, clientHeight, clientWidth } = this.#scroller;
    return [scrollHeight, clientHeight, clientWidth].join();
  }

  #rememberPosition() {
    this.#last = { top: this.#scroller.scrollTop, layout: this.#layout() };
  }

  /** Shifts the chat by a transform, for when it cannot scroll any further. */
  #displace(pixels) {
    this.#scroller.style.translate = `0 ${pixels}px`;
  }

  /** Shows the down button with the number of new messages. Null hides it. */
  #showDownButton(missed) {
    this.#missed = missed ?? 0;
    this.#down.hidden = missed === null;
    this.#down.querySelector(".badge").textContent = missed || "";
  }
}
