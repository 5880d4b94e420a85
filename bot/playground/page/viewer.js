// The enlarged picture. It fits the window, but a tall one fits only its width, and scrolls.

import { find } from "./dom.js";

const viewer = find("#viewer");

export function enlarge({ url, width, height }) {
  Object.assign(find("#viewer img"), { src: url, width, height });
  viewer.className = height > width ? "tall" : "";
  viewer.style.setProperty("--ratio", width / height);
  viewer.showModal();
  viewer.scrollTo(0, 0);
}

/** A click shows a reduced picture at its full size, centred on that point. Any other closes it. */
viewer.onclick = ({ target, offsetX, offsetY }) => {
  const scale = target.localName === "img" ? target.naturalWidth / target.clientWidth : 1;
  if (scale <= 1) return viewer.close();
  viewer.classList.add("zoomed");
  viewer.scrollTo(offsetX * scale - viewer.clientWidth / 2, offsetY * scale - viewer.clientHeight / 2);
};
