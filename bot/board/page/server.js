// Requests to the bot, each with Telegram's signature.

import { initData } from "./telegram.js";

const PATIENCE_MS = { request: 12_000, frame: 35_000 };
const PAUSES_MS = [300, 1000, 2000, 4000];

/** With no text, the bot did not answer at all. */
export class Failure extends Error {
  constructor(status = 0, text = "") {
    super(text);
    this.status = status;
    this.passing = !text || status === 429 || status >= 500;
    /** The signature is refused, and so it will be until the app is opened anew. */
    this.unsigned = status === 401;
    /** Loading the page again would not help. */
    this.final = [401, 403, 404].includes(status);
  }
}

/** With a body, it is a POST. Gives null for an answer with no content. */
export async function ask(path, body, stop = new AbortController(), ms = PATIENCE_MS.request) {
  const timer = setTimeout(() => stop.abort(), ms);
  let response, content;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { Authorization: `tma ${initData}` },
      signal: stop.signal,
    });
    content = response.status === 204 ? null : await response.json();
  } catch {
    throw new Failure();
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Failure(response.status, content.text);
  return content;
}

/** Ask until there is an answer or a refusal. `onTrouble` hears of each failure, then of null. */
export async function insist(request, onTrouble) {
  for (let attempt = 0; ; attempt++) {
    try {
      const answer = await request(attempt > 0);
      onTrouble(null);
      return answer;
    } catch (failure) {
      if (!failure.passing) throw failure;
      // One lost request is no news: a proxy may just have dropped an idle connection.
      if (attempt) onTrouble(failure);
      const pause = PAUSES_MS[attempt] ?? PAUSES_MS.at(-1);
      await rest(pause * (0.5 + Math.random()));
    }
  }
}

/** A table's frames, to its last. A hidden page asks for nothing, and catches up when shown. */
export async function* frames(table, onTrouble) {
  let seen = { stamp: "", step: 0 };
  let stop;
  // A phone that has slept may hold a connection that is long dead.
  document.addEventListener("visibilitychange", () => stop?.abort());
  addEventListener("online", () => stop?.abort());
  while (!seen.over) {
    let resumed = !seen.stamp;
    const frame = await insist(async (again) => {
      resumed ||= again;
      await shown();
      stop = new AbortController();
      // With no stamp the answer comes at once, which shows that the connection is back.
      const query = new URLSearchParams({ stamp: again ? "" : seen.stamp, step: seen.step });
      return ask(`tables/${table}?${query}`, undefined, stop, PATIENCE_MS.frame);
    }, onTrouble);
    if (frame) yield (seen = { ...frame, resumed });
  }
}

/** Waits so long, or until the network or the viewer comes back. True if it was cut short. */
export function rest(ms) {
  const done = new AbortController();
  return new Promise((resume) => {
    setTimeout(resume, ms, false);
    for (const type of ["online", "focus", "visibilitychange"]) {
      addEventListener(type, () => resume(true), { signal: done.signal });
    }
  }).finally(() => done.abort());
}

export async function shown() {
  while (document.hidden) {
    await new Promise((resume) => {
      document.addEventListener("visibilitychange", resume, { once: true });
    });
  }
}
