// Entry point: tracks the selected user and unread messages, and sends their actions to the server.

import { BOT_SIGN } from "./bubble.js";
import { setClock } from "./clock.js";
import { avatar, find, make } from "./dom.js";
import { Pane } from "./pane.js";
import { callApi, listen } from "./server.js";
import { LANGUAGES, language, translate, word } from "./words.js";

const SPEEDS = [1, 3, 10];
const IN_PRIVATE = ["room", "mayor"];

/**
 * The latest snapshot, with its messages kept current. Null until the first visitor has entered.
 */
let state = null;
let me = null;
/**
 * The number of unread messages, by chat id. Only the chat's own user is shown the count, because
 * getting a message at dawn could give a role away.
 */
const unread = new Map();
let onEntered = () => {};

const panes = { group: makePane("group"), private: makePane("private") };
const chatId = (side) => (side === "group" ? state.group.id : me.id);

function makePane(side) {
  return new Pane(find(`#${side}`), {
    say: (text, replyTo) => say(side, text, replyTo),
    tap: (message, data) => tap(side, message, data),
    link: follow,
    launch: (message) => launch(side, message),
  });
}

// The visitor's actions

async function act(side, what, details) {
  const answer = await callApi(what, { person: me.id, chat: chatId(side), ...details });
  if (!answer) panes[side].toast(word("failed"));
  return answer;
}

function say(side, text, replyTo) {
  return act(side, "say", { text, reply_to: replyTo });
}

async function tap(side, message, data) {
  const answer = await act(side, "tap", { message: message.id, data });
  if (answer?.url) {
    await follow(answer.url);
  } else if (answer?.alert) {
    find("#alert-text").textContent = answer.text;
    find("#alert").showModal();
  } else if (answer?.text) {
    panes[side].toast(answer.text);
  }
}

/** Opens a Mini App in a phone-sized frame, as Telegram's web clients do. */
async function launch(side, message) {
  const answer = await act(side, "launch", { message: message.id });
  if (!answer) return;
  const frame = make("iframe", { src: answer.url, title: state.bot.name });
  const dialog = find("#mini-app");
  dialog.append(frame);
  dialog.onclose = () => frame.remove();
  window.onmessage = ({ source, data }) => {
    if (source === frame.contentWindow && JSON.parse(data).eventType === "web_app_close") dialog.close();
  };
  dialog.showModal();
}

/**
 * Opens a link. One to the bot or the group shows that pane, and any other opens a new tab. A share
 * link posts its text in the group.
 */
async function follow(link) {
  const url = new URL(link);
  if (url.host !== "t.me") {
    window.open(url, "_blank", "noopener");
    return;
  }
  const toBot = url.pathname === `/${state.bot.username}` && !url.searchParams.has("startgroup");
  const side = toBot ? "private" : "group";
  showTab(side);
  panes[side].toBottom();
  panes[side].focus();
  find(`#${side} header`).animate({ background: ["var(--highlight)", "var(--surface)"] }, 1200);
  if (toBot && url.searchParams.has("start")) {
    await say(side, `/start ${url.searchParams.get("start")}`);
  } else if (url.pathname === "/share/url") {
    await say(side, ["text", "url"].map((part) => url.searchParams.get(part) ?? "").join("\n"));
  }
}

async function enter({ play: game, way }) {
  if (!state) {
    const entered = new Promise((resolve) => (onEntered = resolve));
    callApi("enter", { language });
    await entered;
  }
  showScreen("messenger");
  const side = IN_PRIVATE.includes(way) ? "private" : "group";
  showTab(side);
  panes[side].toBottom();
  panes[side].focus();
  const done = game && (await act(side, "play", { game, way }));
  if (done && side === "private") panes[side].toBottom();
  if (done && way === "room") panes[side].toast(word("invited"));
}

function chooseLanguage(chosen) {
  showLanguage(chosen);
  // Sent even if the page is in that language already: a command may have changed the group's.
  if (state) callApi("speak", { language: chosen });
}

function selectPerson(person) {
  me = person;
  // Stored for this tab only, so that two tabs can act as two people.
  sessionStorage.person = me.id;
  const inChat = (id) => state.messages.filter((message) => message.chat === id);
  panes.group.open({
    ...state.group,
    about: word("groupAbout"),
    prompt: word("groupPrompt"),
    avatar: avatar(state.group.id, "🌙"),
    menu: me.admin ? state.menus.admin : state.menus.group,
    admins: state.people.filter(({ admin }) => admin).map(({ id }) => id),
    reader: me.id,
    messages: inChat(state.group.id),
  });
  panes.private.open({
    id: me.id,
    title: state.bot.name,
    about: word("privateAbout", me),
    prompt: word("privatePrompt"),
    avatar: avatar(state.bot.id, BOT_SIGN),
    menu: state.menus.private,
    reader: me.id,
    messages: inChat(me.id),
  });
  press("#people button", me.id);
  showUnread();
}

// Updates from the server

function handleUpdate(update) {
  find("#offline").hidden = true;
  if (update.kind === "empty") {
    state = me = null;
    sessionStorage.clear();
    unread.clear();
    showScreen("welcome");
  } else if (update.kind === "snapshot") {
    applySnapshot(update);
  } else if (update.kind === "clock") {
    showSpeed(update);
  } else if (state) {
    applyChange(update);
  }
}

function applySnapshot(snapshot) {
  const first = !state;
  state = snapshot;
  showLanguage(state.language);
  showSpeed(state.clock);
  find("#people").replaceChildren(...state.people.map(personButton));
  if (first) showScreen("messenger");
  selectPerson(state.people.find((person) => person.id === Number(sessionStorage.person)) ?? state.people[0]);
  onEntered();
}

function applyChange({ kind, message }) {
  if (kind === "sent") {
    state.messages.push(message);
    if (message.fromBot) unread.set(message.chat, (unread.get(message.chat) ?? 0) + 1);
  } else {
    const same = ({ chat, id }) => chat === message.chat && id === message.id;
    const index = state.messages.findLastIndex(same);
    if (kind === "deleted") state.messages.splice(index, 1);
    else state.messages[index] = message;
  }
  for (const pane of Object.values(panes)) pane.apply(kind, message);
  showUnread();
}

// The toolbar, tabs and screens

function showScreen(name) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== name;
  find("#browse").dataset.word = state ? "back" : "browse";
  find(".note").dataset.word = state ? "replaces" : "note";
  translate(language);
}

/** Selects the chat that a narrow screen shows. A wide screen always shows both. */
function showTab(side) {
  find("#panes").dataset.tab = sessionStorage.tab = side;
  for (const tab of find("#tabs").children) tab.ariaPressed = tab.dataset.tab === side;
  showUnread();
}

function showUnread() {
  if (!me) return;
  for (const [side, pane] of Object.entries(panes)) {
    if (pane.visible) unread.delete(chatId(side));
    showBadge(find(`#tabs [data-tab=${side}] .badge`), chatId(side));
  }
}

function showBadge(badge, chat) {
  const count = unread.get(chat);
  badge.textContent = count ?? "";
  badge.ariaLabel = count ? word("unread", { count }) : null;
}

function showLanguage(chosen) {
  translate(chosen);
  press(".languages button", chosen);
}

function showSpeed(reading) {
  setClock(reading);
  press("#speeds button", reading.speed);
}

function press(selector, value) {
  for (const button of document.querySelectorAll(selector)) {
    button.ariaPressed = button.value === String(value);
  }
}

function personButton(person) {
  const rank = person.admin ? "admin" : "member";
  const title = `${person.name}, ${word(rank)}`;
  return make(
    "button",
    { value: person.id, className: rank, title, onclick: () => selectPerson(person) },
    avatar(person.id, person.name[0]),
    make("span", { className: "person" }, person.name, make("small", {}, ` ${word(rank)}`)),
  );
}

function choice(value, label, choose) {
  return make("button", { value, onclick: () => choose(value) }, label);
}

for (const group of document.querySelectorAll(".languages")) {
  group.append(...LANGUAGES.map((code) => choice(code, code.toUpperCase(), chooseLanguage)));
}
for (const speed of SPEEDS) {
  find("#speeds").append(choice(speed, `×${speed}`, () => callApi("speed", { speed })));
}
for (const button of document.querySelectorAll("[data-play], #browse")) {
  button.onclick = () => enter(button.dataset);
}
for (const tab of find("#tabs").children) tab.onclick = () => showTab(tab.dataset.tab);
find("#new-game").onclick = () => {
  showScreen("welcome");
  find("[data-play]").focus();
};
window.onresize = showUnread;

showLanguage(language);
showTab(sessionStorage.tab ?? "group");
listen(handleUpdate, () => (find("#offline").hidden = false));
