// Figures, tokens and cards. Each is a button that selects the item or shows its explanation.

import { h } from "../dom.js";

export const iconUrl = (name) => new URL(`${name}.svg`, import.meta.url).href;
export const icon = (name) => h("img.icon", { src: iconUrl(name), alt: "", draggable: "false" });

/** A player's shape, so that players are not told apart by colour alone. */
export const mark = (seat) => h(`i.mark.seat-${seat}`);

export const figureFace = (figure) =>
  h(`span.figure.seat-${figure.owner}`, null, icon(figure.icon), mark(figure.owner));

export function tokenFace(token) {
  const bonus = token.icon !== token.colour;
  return h(`span.token.${token.colour}`, { is: { bonus } },
    icon(token.icon),
    h("b.value", { is: { raised: token.worth } },
      bonus && [icon(token.colour), "+"],
      token.worth ?? token.number,
    ),
  );
}

/** Returns an item's button. `at` is its own key, for when one item has two buttons. */
export function touchable(session, selector, item, { at = item.key, is, tagged }, ...face) {
  const { picker } = session;
  const leads = picker.leads(item);
  const picked = picker.count(item) > 0;
  const completed = picked && picker.picked.at(-1).key === item.key ? picker.choice : null;
  const choice = completed ?? leads.find(({ rest }) => !rest.length)?.choice;
  const lit = leads.some((lead) => lead.choice.move);
  const leaving = picked && !completed && picker.choice?.ordered;
  return h(`button.item${selector}`, {
      "data-key": at,
      "aria-label": [item.name, choice?.tag && choice.text].filter(Boolean).join(". "),
      "aria-pressed": (picked || leads.length > 0) && `${picked}`,
      is: { lit, picked, leaving, dear: choice && !choice.move, ...is },
      onclick: () => session.touch(item, at),
    },
    face,
    choice?.tag && h("b.tag", null, choice.tag, tagged),
  );
}

export function figure(session, item, is) {
  const face = figureFace(item);
  face.attributes["data-piece"] = item.key;
  return touchable(session, ".spot", item, { is }, face);
}

export const card = (session, item, is, ...extras) =>
  touchable(session, `.card.${item.icon}`, item, { is }, icon(item.icon), extras);
