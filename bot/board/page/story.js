// The game's story so far, and the last step that was seen on this device.

import { readStored, writeStored } from "./storage.js";

const TABLES_KEPT = 30;

export class Story {
  lines = [];
  #table;

  constructor(table) {
    this.#table = table;
  }

  /** Adds a frame's lines. Returns those that have not been seen on this device. */
  add(frame) {
    const marks = readStored("steps", []);
    // A newly opened page starts from the step that an earlier page stored.
    const seen = this.step ?? new Map(marks).get(this.#table) ?? 0;
    const lines = linesOf(frame);
    // A restore from a backup can take a table back to an earlier step, so drop any later lines.
    this.lines = [...this.lines.filter(({ step }) => step <= frame.step), ...lines];
    this.step = frame.step;
    const others = marks.filter(([table]) => table !== this.#table).slice(-TABLES_KEPT);
    writeStored("steps", [...others, [this.#table, frame.step]]);
    return seen ? lines.filter(({ step }) => step > seen) : [];
  }
}

export const linesOf = (frame) =>
  frame.story.flatMap(([step, lines]) => lines.map((line) => ({ step, ...line })));
