// The three ships, each with its crew and the treasure ahead of it.

import { h } from "../dom.js";
import { figure, figureFace, icon, tokenFace, touchable } from "./pieces.js";

export const sea = (session) =>
  h("section.sea", null, session.frame.layout.lanes.map((each) => lane(session, each)));

function lane(session, { ship, berths, near, far, last, chooser }) {
  const token = (item) => touchable(session, "", item, {}, tokenFace(item));
  const sign = ([berth]) => h("span", null, berth.icon ? icon(berth.icon) : berth.number);
  const seat = ([berth, occupant]) =>
    occupant ? figure(session, occupant, { choosing: occupant.key === chooser }) : empty(session, ship, berth);
  return h(`.lane.${ship.icon}`, { role: "group", "aria-label": ship.name, is: { sailing: chooser } },
    h(".ship", null,
      touchable(session, ".sail", ship, {}, h("span.canvas"), icon(ship.icon)),
      h(".hull", { "aria-hidden": "true" }, berths.map(sign)),
      h(".berths", null, berths.map(seat)),
    ),
    h(".near", { "data-key": `near-${ship.icon}`, is: { gone: !near.length } }, near.map(token)),
    h(".far", null, far.map(token), last && touchable(session, ".last", last, {}, "🏁")),
  );
}

function empty(session, ship, berth) {
  const { picker } = session;
  const coming = picker.count(berth) > 0 && figureFace(picker.picked[0]);
  return touchable(session, ".spot.berth", berth, { tagged: icon(ship.icon) }, coming);
}
