// The bottom bar: the prompt, the selected move, or the replay controls of a finished game.

import { h, roundButton } from "./dom.js";
import { pickOf } from "./picker.js";

const HURRY_SECONDS = 15;

export function bar(session, showResults) {
  const { picker, latest } = session;
  const [text, ...buttons] = latest.over ? replay(session, showResults) : live(session);
  const is = { asked: picker.choices.length > 0, busy: session.busy, replay: latest.over };
  return h("footer.bar", { "data-key": "bar", is }, text, buttons);
}

function live(session) {
  const { picker, words, frame } = session;
  const { prompt, guides } = frame.layout;
  const { choice, picked } = picker;
  const cancel = roundButton("cancel", words.cancel, "✕", () => session.cancel());
  // A half-made move leaves little room, so the clock is shown only when time is short.
  const warning = session.secondsLeft < HURRY_SECONDS && clock(session);
  if (choice) {
    const confirm = { id: "confirm", disabled: !choice.move, onclick: () => session.play(choice.move) };
    return [saying(choice.title, choice.text, warning), cancel, h("button.main", confirm, choice.confirm)];
  }
  if (picked.length) return [saying(...guides[pickOf(picked.at(-1))], warning), cancel];
  const back = h("button.main", { id: "return", onclick: () => session.comeBack() },
    frame.away ? words.return : words.resume,
  );
  if (frame.pause && !picker.choices.length) {
    const wakes = frame.pause === "quiet" && frame.layout.viewer !== null;
    return [saying(words.paused, words[`pause-${frame.pause}`]), wakes && back];
  }
  const offers = picker.choices.filter(({ button }) => button);
  return [
    saying(prompt.title, prompt.text, clock(session)),
    offers.map(({ picks: [key], button }) =>
      h("button.plain", { "data-key": key, onclick: () => session.touch({ key }) }, button),
    ),
    frame.away && back,
  ];
}

const saying = (title, text, timer) =>
  h(".saying", null, h("h1", null, h("span", null, title), timer), h("p", null, text));

function clock(session) {
  const seconds = session.secondsLeft;
  if (seconds === null || session.frame.away) return null;
  const is = { hurry: seconds < HURRY_SECONDS };
  const title = session.words["time-left"];
  return h("time", { role: "timer", title, is }, duration(Math.ceil(seconds)));
}

function duration(seconds) {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  const hours = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "hour" });
  return hours.format(Math.floor(seconds / 3600));
}

function replay(session, showResults) {
  const { words, latest, wantedStep } = session;
  const stepper = (word, by, sign) =>
    roundButton(word, words[word], sign, () => session.goTo(session.wantedStep + by));
  const slider = h("input", {
    type: "range",
    min: 1,
    max: latest.step,
    value: wantedStep,
    "aria-label": words.replay,
    oninput: ({ target }) => session.goTo(target.valueAsNumber),
  });
  return [
    h(".saying", null, h("p", null, `${words.replay} ${wantedStep} / ${latest.step}`), slider),
    stepper("previous", -1, "‹"),
    stepper("next", 1, "›"),
    h("button.plain", { id: "results", onclick: showResults }, words.results),
  ];
}
