// Entry point: opens the table named in the launch parameters, and redraws it on every frame.

import { bar } from "./bar.js";
import { currentTip, markRead } from "./tips.js";
import { find, h, findByKey, render } from "./dom.js";
import { NextGame } from "./next_game.js";
import { hideBubble, openSheet, refreshSheet, showBubble } from "./overlays.js";
import { callApi, Failure, frames, withRetries } from "./server.js";
import { Session } from "./session.js";
import { closeApp, connectTelegram, tableId } from "./telegram.js";

const MAX_MISSED_LINES = 2;
const LAST_MOVE_MS = 1200;
const app = find("#app");
let words = {};
/** Aborted when the server refuses the viewer. */
const visiting = new AbortController();

connectTelegram();
visit().catch(showRefusal);

async function visit() {
  const opened = await withRetries(() => callApi(`open?table=${encodeURIComponent(tableId)}`), showOffline);
  words = opened.words;
  document.title = words.title;
  document.documentElement.lang = opened.language;
  const game = await load(opened.game);

  const showResults = () =>
    openSheet(words.results, words.close, () => game.results(session), () => next.button());
  const draw = (news) => {
    if (visiting.signal.aborted) return;
    game.animated(news, () => render(app, game.table(session, bar(session, showResults))));
    refreshSheet();
    next.showOffer();
    updateBubble(session);
  };
  const session = new Session(opened.table, words, draw, showRefusal);
  const next = new NextGame(session, draw);
  listen(session, draw, visiting.signal);
  const onFailure = (failure) => {
    showOffline(failure);
    if (!failure) session.reconnected();
  };
  for await (const frame of frames(opened.table, onFailure)) {
    const first = !session.latest;
    const news = session.receive(frame);
    if (first || frame.over) next.watch(visiting.signal).catch(showRefusal);
    if (frame.over) setTimeout(showResults, frame.resumed ? 0 : LAST_MOVE_MS);
    else if (frame.resumed && news.length > MAX_MISSED_LINES) game.showMissed(session, news);
  }
}

async function load(game) {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: `${game}/board.css` });
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  try {
    return (await Promise.all([import(`./${game}/board.js`), styled]))[0];
  } catch {
    throw new Failure(0, words.unloaded);
  }
}

/** Handles the clock's ticks, the keyboard and clicks outside buttons, until `signal` aborts. */
function listen(session, draw, signal) {
  const on = (type, react, capture) =>
    addEventListener(type, (event) => session.frame && react(event), { signal, capture });
  const ticking = setInterval(() => session.frame?.left && draw([]), 1000);
  signal.onabort = () => clearInterval(ticking);
  on("resize", () => draw([]));
  on("keydown", ({ key }) => key === "Escape" && session.cancel());
  // Any click marks the visible tip as read.
  on("click", () => find("#bubble.tip:not([hidden])") && markRead(), true);
  on("click", (event) => {
    const path = event.composedPath();
    const onTable = path.includes(app) && path.some(({ tagName }) => tagName === "BUTTON");
    if (!onTable || find("#sheet").open) session.dismiss();
    // `detail` is 0 for a click by keyboard. Then move the focus straight to the confirm button.
    else if (!event.detail) find("#confirm:enabled")?.focus();
  });
}

function updateBubble(session) {
  const { note, picker, latest } = session;
  const covered = find("#sheet").open;
  const quiet = picker.picked.length || latest.over || covered || !find("#offer").hidden;
  const tip = quiet ? null : currentTip(latest.layout.tips);
  // While a sheet is open, show only a request's answer. Other notes point at things it covers.
  if (note && (!covered || note.at === "bar")) {
    showBubble(findByKey(note.at), note.kind, note.title && h("b", null, note.title), note.text);
  } else if (tip) {
    showBubble(findByKey(tip.at), "tip", tip.text, h("button", { id: "got-it" }, words["got-it"]));
  } else {
    hideBubble();
  }
}

function showOffline(failure) {
  const text = failure && (failure.message || words.offline);
  Object.assign(find("#offline"), { hidden: !text, textContent: text });
}

function showRefusal(failure) {
  if (!(failure instanceof Failure)) throw failure;
  visiting.abort();
  hideBubble();
  showOffline(null);
  find("#offer").hidden = true;
  find("#sheet").close();
  // If the very first request was refused, the page has no translated texts yet.
  const way = failure.final
    ? h("button.main", { onclick: closeApp }, words.close ?? "OK")
    : h("button.main", { onclick: () => location.reload() }, words.retry ?? "↻");
  render(app, h(".turned-away", { role: "alert" }, h("p", null, failure.message), way));
}
