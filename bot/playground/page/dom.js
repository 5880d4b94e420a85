// DOM helpers. Strings always become text nodes, never markup.

export const find = (selector) => document.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

/** Returns the CSS class of one of seven colours, always the same for the same id. */
export const tint = (id) => `tint-${Math.abs(id) % 7}`;

export function avatar(id, sign) {
  return make("span", { className: `avatar ${tint(id)}`, ariaHidden: "true" }, sign);
}
