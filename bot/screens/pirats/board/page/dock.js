// The dock at the bottom of the board: the market, and the viewer's own crew and cards.

import { h, roundButton } from "../dom.js";
import { card, figure, figureFace, icon, touchable } from "./pieces.js";
import { showHelp } from "./sheets.js";

export function dock(session) {
  const { words, frame } = session;
  const { viewer, players, deck, market, supply } = frame.layout;
  const me = players.find(({ seat }) => seat === viewer);
  // A hint about booty is shown over the dock, so that it does not cover the tokens.
  const at = frame.layout.lanes.some(({ chooser }) => chooser) ? "bar" : null;
  const hint = roundButton("hint", words.hint, "💡", () => session.hint(pickable(frame.layout), at));
  return h("section.dock", null,
    shelf("market", words.market,
      card(session, deck, {}, h("b.count", null, deck.number)),
      market.map((item) => card(session, item)),
    ),
    h(".tools", null,
      touchable(session, ".supply", supply, {}, icon(supply.icon), h("b.count", null, supply.number)),
      frame.hints && session.picker.choices.length > 0 && hint,
      roundButton("help", words.help, "?", () => showHelp(session)),
    ),
    me && shelf("crew", words.crew, me.crew.map((item) => member(session, me, item))),
    me && shelf("hand", words.hand, piles(frame.layout).map((item) => pile(session, item))),
    !me && h("p.onlooker", null, words.onlooker),
  );
}

const piles = (layout) => layout.hand.map((item) => ({ ...item, pile: true }));

const pickable = (layout) => [
  ...layout.players.flatMap(({ crew }) => crew),
  ...layout.lanes.flatMap(({ berths, near }) => [...berths.map(([berth]) => berth), ...near]),
  ...layout.market,
  ...piles(layout),
];

const shelf = (key, caption, ...items) =>
  h(`.shelf.${key}`, { "data-key": key, role: "group", "aria-label": caption },
    h("h2", null, caption),
    h(".row", null, items),
  );

/** One of the viewer's figures. If it is aboard, shows a faded copy that also selects it. */
function member(session, me, item) {
  const ship = me.aboard[item.key];
  if (!ship) return figure(session, item);
  return touchable(session, ".spot.aboard", item, { at: `shadow-${item.key}` },
    figureFace(item),
    h(`span.where.${ship}`, null, icon(ship)),
  );
}

function pile(session, item) {
  const { picker } = session;
  const leaving = picker.choice?.spends?.[item.key] ?? picker.count(item);
  return card(session, item, { none: !item.number },
    [1, 2].map((above) => item.number > above && h("i.under")),
    h("b.count", null, item.number),
    leaving > 0 && h("b.tag.loss", null, `−${leaving}`),
  );
}
