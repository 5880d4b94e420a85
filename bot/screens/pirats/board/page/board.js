// The Sewer Pirats board: the players, the latest moves, the ships and the dock.

import { h } from "../dom.js";
import { dock } from "./dock.js";
import { icon, mark } from "./pieces.js";
import { sea } from "./sea.js";
import { showPlayer, showStory } from "./sheets.js";

export { animated } from "./motion.js";
export { results, showMissed } from "./sheets.js";

const RECENT_LINES = 5;

export function table(session, bar) {
  const { players } = session.frame.layout;
  return h(".table", null,
    h("header.players", { is: { crowded: players.length > 3 } },
      players.map((each) => player(session, each)),
    ),
    recent(session),
    sea(session),
    dock(session),
    bar,
  );
}

function player(session, info) {
  const { key, seat, name, summary, score, cards, crew, aboard, bonuses, asked, away, won } = info;
  const me = seat === session.frame.layout.viewer;
  const ashore = me ? [] : crew.filter((figure) => !aboard[figure.key]);
  return h(`button.player.seat-${seat}`, {
      "data-key": key,
      "data-ashore": ashore.map((figure) => figure.key).join(" "),
      "aria-label": `${name}: ${summary}`,
      "aria-current": asked,
      is: { me, asked, away, won },
      onclick: () => showPlayer(session, seat),
    },
    h("bdi.name", null, name),
    h("span.standing", null, mark(seat), h("b.score", null, score), h("span.held", null, cards)),
    h("span.bonuses", null, won && icon("crown"), away && "💤", bonuses.map(icon)),
  );
}

function recent(session) {
  const { lines, frame, words } = session;
  const { warning } = frame.layout.prompt;
  return h("button.recent", { title: words.story, onclick: () => showStory(session) },
    h("span.lines", null,
      warning && h("b", null, warning),
      lines.slice(-RECENT_LINES).reverse().map(({ text }) => h("span", null, text)),
      !lines.length && h("span", null, words["no-story"]),
    ),
  );
}
