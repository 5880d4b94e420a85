// A small virtual DOM. Strings are always inserted as text, never as markup.

export const find = (selector) => document.querySelector(selector);

/** Returns the board's element with this `data-key`. */
export const findByKey = (key) => find(`#app [data-key="${key}"]`);

/**
 * Describes an element: `h("button.wide.main", { onclick }, "OK")`. Children and attributes that
 * are false are left out.
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { is = {}, ...rest } = attributes ?? {};
  classes.push(...Object.keys(is).filter((name) => is[name]));
  return { tag: tag || "div", attributes: { class: classes.join(" "), ...rest }, children };
}

export const roundButton = (id, label, sign, onclick) =>
  h("button.round", { id, "aria-label": label, title: label, onclick }, sign);

/** Updates `parent`'s children in place, so that a touch, the focus or an animation survives. */
export function render(parent, ...content) {
  const children = content.flat(Infinity).filter(present);
  children.forEach((child, index) => {
    let node = parent.childNodes[index];
    if (node?.nodeName.toLowerCase() !== (child.tag ?? "#text")) {
      const fresh = child.tag ? document.createElement(child.tag) : new Text();
      node ? node.replaceWith(fresh) : parent.append(fresh);
      node = fresh;
    }
    if (child.tag) update(node, child);
    else if (node.data !== `${child}`) node.data = child;
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

const present = (value) => value !== false && value !== null && value !== undefined && value !== "";

function update(node, { attributes, children }) {
  for (const name of Object.keys({ ...node.described, ...attributes })) {
    const value = attributes[name];
    if (value === node.described?.[name]) continue;
    if (name.startsWith("on") || name === "value") node[name] = value ?? null;
    else if (present(value)) node.setAttribute(name, value);
    else node.removeAttribute(name);
  }
  node.described = attributes;
  render(node, children);
}
