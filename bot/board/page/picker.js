// Builds a move from touches. It knows no rules: it matches touches against the server's choices.

export const pickOf = (item) => item.pick ?? item.key;

export class Picker {
  picked = [];

  constructor(choices) {
    this.choices = choices;
  }

  /** The choice that the touches so far complete, if any. */
  get choice() {
    return this.#matching(this.picked).find(({ rest }) => !rest.length)?.choice;
  }

  count(item) {
    return this.picked.filter(({ key }) => key === item.key).length;
  }

  /** Returns the choices that a touch on this item would continue or complete. */
  leads(item) {
    if (this.count(item) && !item.pile) return [];
    // When a move is complete, a new touch may replace its last one.
    const from = this.choice?.tag ? this.picked.slice(0, -1) : this.picked;
    return this.#matching([...from, item]);
  }

  /** Selects or deselects the item. Returns false if it is part of no move. */
  touch(item) {
    const { picked } = this;
    const at = picked.findIndex(({ key }) => key === item.key);
    if (at >= 0 && !(item.pile && this.#matching([...picked, item]).length)) {
      const rest = picked.filter(({ key }) => key !== item.key);
      this.picked = this.#matching(rest).length ? rest : [];
      return true;
    }
    const tries = [[...picked, item], [...picked.slice(0, -1), item], [item]];
    const fitting = tries.find((touches) => this.#matching(touches).length);
    this.picked = fitting ?? picked;
    return Boolean(fitting);
  }

  /** Selects the items that make up `move`. */
  take(move, items) {
    const choice = this.choices.find((each) => JSON.stringify(each.move) === JSON.stringify(move));
    this.picked = [];
    for (const pick of choice?.picks ?? []) {
      const free = (item) => pickOf(item) === pick && (item.pile || !this.count(item));
      this.picked.push(items.find(free) ?? { key: pick });
    }
  }

  /** Returns each choice that includes all these touches, with the picks that it still needs. */
  #matching(touches) {
    return this.choices.flatMap((choice) => {
      const rest = [...choice.picks];
      for (const touch of touches) {
        const at = rest.indexOf(pickOf(touch));
        if (at < 0 || (at > 0 && choice.ordered)) return [];
        rest.splice(at, 1);
      }
      return [{ choice, rest }];
    });
  }
}
