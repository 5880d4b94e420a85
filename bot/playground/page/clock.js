// The bot's clock, which may run faster than real time, and the countdowns that follow it.

import { language } from "./words.js";

let reading = { now: Date.now() / 1000, speed: 1, at: performance.now() };

export function setClock({ now, speed }) {
  reading = { now, speed, at: performance.now() };
}

const now = () => reading.now + ((performance.now() - reading.at) / 1000) * reading.speed;

export function timeOfDay(unix) {
  return new Date(unix * 1000).toLocaleTimeString(language, { timeStyle: "short", hour12: false });
}

export function showDeadline(node) {
  const left = Math.ceil(node.dataset.unix - now());
  const text = relative(left, node.lang);
  if (node.textContent !== text) node.textContent = text;
  node.classList.toggle("soon", left > 0 && left <= 15);
}

function relative(seconds, locale) {
  const format = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  const size = Math.abs(seconds);
  if (size < 120) return format.format(seconds, "second");
  if (size < 7200) return format.format(Math.round(seconds / 60), "minute");
  return format.format(Math.round(seconds / 3600), "hour");
}

setInterval(() => document.querySelectorAll("time[data-unix]").forEach(showDeadline), 250);
