// Sheets for what does not fit on the board: detailed scores, the story and the rules.

import { h } from "../dom.js";
import { openSheet } from "../overlays.js";
import { figureFace, icon, mark, tokenFace } from "./pieces.js";

export function showPlayer(session, seat) {
  const { words } = session;
  const player = () => session.frame.layout.players.find((each) => each.seat === seat);
  openSheet(player().name, words.close, () => [
    h("p.summary", null, mark(seat), player().summary),
    haul(words, player()),
    h("ul.beasts", null, player().crew.map((figure) =>
      h("li", null, figureFace(figure), h("p", null, h("b", null, figure.name), figure.about)),
    )),
  ]);
}

export function results({ latest: { layout }, words }) {
  const ranked = [...layout.players].sort((a, b) => a.away - b.away || b.score - a.score);
  return [
    // A table that the bot had to close is still waiting for a move, so it has no verdict.
    !ranked.some(({ asked }) => asked) && h("p.verdict", null, layout.prompt.title),
    ranked.map((player) =>
      h("details.result", { is: { won: player.won } },
        h("summary", null,
          h("h3", null,
            mark(player.seat),
            h("bdi", null, player.name),
            player.won && icon("crown"),
            h(player.away ? "s" : "b", { title: player.summary }, player.score),
          ),
          h("span.colours", null, player.shelves.map(({ tokens: [{ colour }], points }) =>
            h(`span.${colour}`, null, icon(colour), points),
          )),
        ),
        haul(words, player),
      ),
    ),
  ];
}

function haul(words, { shelves }) {
  if (!shelves.length) return h("p.faint", null, words["no-booty"]);
  return h("ul.haul", null, shelves.map(({ tokens, sum, points }) =>
    h("li", null,
      h("span.tokens", { "aria-hidden": "true" }, tokens.map(tokenFace)),
      h("b", null, points),
      h("small", null, sum),
    ),
  ));
}

export function showStory(session) {
  const { words } = session;
  openSheet(words.story, words.close, () =>
    session.lines.length ? told([...session.lines].reverse()) : h("p.faint", null, words["no-story"]),
  );
}

export function showMissed({ words }, lines) {
  openSheet(words.missed, words.close, () => told(lines));
}

const told = (lines) => h("ol.told", null, lines.map(({ text }) => h("li", null, text)));

export function showHelp(session) {
  const { words } = session;
  openSheet(words.help, words.close, () => [
    session.latest.layout.switches.map(({ label, on, move }) =>
      h("button.switch", { role: "switch", "aria-checked": `${on}`, onclick: () => session.play(move) },
        label,
      ),
    ),
    h("h3", null, words.rules),
    h("ol.primer", null, words.primer.map((rule) => h("li", null, rule))),
    session.latest.layout.abilities && [
      h("h3", null, words.species),
      h("ul.beasts", null, words.bestiary.map((beast) =>
        h("li", null, icon(beast.icon), h("p", null, h("b", null, beast.name), beast.about)),
      )),
    ],
    h("p.faint", null, words.credit),
  ]);
}
