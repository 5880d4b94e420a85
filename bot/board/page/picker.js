// Builds a move from touches. It knows no rules: it matches touches against the server's choices.

export const pickOf = (thing) => thing.pick ?? thing.key;

export class Picker {
  picked = [];

  constructor(choices) {
    this.choices = choices;
  }

  /** The choice that the touches so far complete, if any. */
  get choice() {
    return this.#open(this.picked).find(({ rest }) => !rest.length)?.choice;
  }

  count(thing) {
    return this.picked.filter(({ key }) => key === thing.key).length;
  }

  /** Returns the choices that a touch on this item would continue or complete. */
  leads(thing) {
    if (this.count(thing) && !thing.pile) return [];
    // When a move is complete, a new touch may replace its last one.
    const from = this.choice?.tag ? this.picked.slice(0, -1) : this.picked;
    return this.#open([...from, thing]);
  }

  /** Selects or deselects the item. Returns false if it is part of no move. */
  touch(thing) {
    const { picked } = this;
    const at = picked.findIndex(({ key }) => key === thing.key);
    if (at >= 0 && !(thing.pile && this.#open([...picked, thing]).length)) {
      const rest = picked.filter(({ key }) => key !== thing.key);
      this.picked = this.#open(rest).length ? rest : [];
      return true;
    }
    const tries = [[...picked, thing], [...picked.slice(0, -1), thing], [thing]];
    const fitting = tries.find((touches) => this.#open(touches).length);
    this.picked = fitting ?? picked;
    return Boolean(fitting);
  }

  /** Selects the items that make up `move`. */
  take(move, things) {
    const choice = this.choices.find((each) => JSON.stringify(each.move) === JSON.stringify(move));
    this.picked = [];
    for (const pick of choice?.picks ?? []) {
      const free = (thing) => pickOf(thing) === pick && (thing.pile || !this.count(thing));
      this.picked.push(things.find(free) ?? { key: pick });
    }
  }

  /** Returns each choice that includes all these touches, with the picks that it still needs. */
  #open(touches) {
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
