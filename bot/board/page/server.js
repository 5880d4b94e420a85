// Requests to the board's API, each with Telegram's signed `initData`.

import { initData } from "./telegram.js";

const TIMEOUT_MS = { request: 12_000, frame: 35_000 };
const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];

/** A failed request. Its message is empty if the bot did not answer at all. */
export class Failure extends Error {
  constructor(status = 0, text = "") {
    super(text);
    this.status = status;
    this.retryable = !text || status === 429 || status >= 500;
    /** The signature was refused. Only reopening the app gives a new one. */
    this.unsigned = status === 401;
    /** Reloading the page would not help. */
    this.final = [401, 403, 404].includes(status);
  }
}

/** Sends a GET, or a POST if there is a body. Returns the JSON response, or null for a 204. */
export async function callApi(path, body, stop = new AbortController(), ms = TIMEOUT_MS.request) {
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

/**
 * Retries `request` until it succeeds or fails permanently. `onFailure` is called with each failure
 * after the first, and with null on success.
 */
export async function withRetries(request, onFailure) {
  for (let attempt = 0; ; attempt++) {
    try {
      const answer = await request(attempt > 0);
      onFailure(null);
      return answer;
    } catch (failure) {
      if (!failure.retryable) throw failure;
      // The first failure is not reported: a proxy may just have dropped an idle connection.
      if (attempt) onFailure(failure);
      const pause = RETRY_DELAYS_MS[attempt] ?? RETRY_DELAYS_MS.at(-1);
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}

/** Yields a table's frames until the game is over. A hidden page stops polling until shown. */
export async function* frames(table, onFailure) {
  let seen = { stamp: "", step: 0 };
  let stop;
  // After a phone has slept, the open request may be on a dead connection, so abort it.
  document.addEventListener("visibilitychange", () => stop?.abort());
  addEventListener("online", () => stop?.abort());
  while (!seen.over) {
    let resumed = !seen.stamp;
    const frame = await withRetries(async (again) => {
      resumed ||= again;
      await untilVisible();
      stop = new AbortController();
      // A retry sends no stamp, so the server answers at once and the page knows that it is online.
      const query = new URLSearchParams({ stamp: again ? "" : seen.stamp, step: seen.step });
      return callApi(`tables/${table}?${query}`, undefined, stop, TIMEOUT_MS.frame);
    }, onFailure);
    if (frame) yield (seen = { ...frame, resumed });
  }
}

/**
 * Waits for `ms`, or until the network or the viewer comes back. Returns true if it ended early.
 */
export function sleep(ms) {
  const done = new AbortController();
  return new Promise((resume) => {
    setTimeout(resume, ms, false);
    for (const type of ["online", "focus", "visibilitychange"]) {
      addEventListener(type, () => resume(true), { signal: done.signal });
    }
  }).finally(() => done.abort());
}

export async function untilVisible() {
  while (document.hidden) {
    await new Promise((resume) => {
      document.addEventListener("visibilitychange", resume, { once: true });
    });
  }
}
