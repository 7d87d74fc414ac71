// Every event and hit test of the match, as event_table.cpp wrote them. Each is an index into the lists.

const NOBODY = -1;

class Events {
  constructor({ count, forms, amounts }, lists, first, units) {
    Object.assign(this, { count, forms, amounts, units });
    for (const name of ["tick", "form", "amount", "shape"]) this[name] = new Uint32Array(count);
    for (const name of ["source", "target", "x", "y"]) this[name] = new Int32Array(count);
    const [ticks, formList, sources, targets, amountList, places, shapes] = lists.map((bytes) => new ByteReader(bytes));
    const [hasAmount, hasPlace] = ["amount", "place"].map((wanted) => forms.map(({ phrases }) => phrases.some(({ blank }) => blank === wanted)));
    for (let i = 0, tick = first, shape = 0; i < count; ++i) {
      const form = (this.form[i] = formList.count());
      this.tick[i] = tick += ticks.count();
      this.source[i] = sources.count() - 1;
      this.target[i] = targets.count() - 1;
      if (forms[form].verdict !== "") this.shape[i] = shape += shapes.signed();
      if (hasAmount[form]) this.amount[i] = amountList.count();
      if (hasPlace[form]) {
        this.x[i] = places.signed();
        this.y[i] = places.signed();
      }
    }
  }

  kindOf(event) {
    return this.forms[this.form[event]].kind;
  }

  /** By a unit's number, how a tick paints it: `hit`, `helped` or `missed`, the first of which goes before the rest. */
  verdictsAt(tick) {
    const [verdicts, order] = [new Map(), [undefined, "missed", "helped", "hit"]];
    for (let event = countBefore(this.count, (i) => this.tick[i] < tick); this.tick[event] === tick; ++event) {
      const { verdict } = this.forms[this.form[event]];
      if (order.indexOf(verdict) > order.indexOf(verdicts.get(this.target[event]))) verdicts.set(this.target[event], verdict);
    }
    return verdicts;
  }

  /** The hit tests that the area or the carrier with this key made, in order. */
  testsOf(key) {
    if (this.tested?.key !== key) {
      this.tested = { key, tests: [] };
      for (let at = -1; (at = this.shape.indexOf(key, at + 1)) >= 0; ) this.tested.tests.push(at);
    }
    return this.tested.tests;
  }

  /** The unit that it is most about, or null. */
  unitOf(event) {
    return [this.target[event], this.source[event]].find((unit) => unit !== NOBODY) ?? null;
  }

  placeOf(event) {
    return pointText(this.x[event] / EXACT_STEPS, this.y[event] / EXACT_STEPS);
  }

  /** All but its tick and its kind. */
  wordsOf(event) {
    const filled = ({ blank, text }) => {
      if (blank === "amount") return this.amounts[this.amount[event]];
      if (blank === "place") return this.placeOf(event);
      return blank === "" ? text : this.units[this[blank][event]].name;
    };
    const { kind, phrases } = this.forms[this.form[event]];
    const isRepeat = (phrase) => phrase.blank === "amount" && filled(phrase) === kind;
    return phrases.filter((phrase) => !isRepeat(phrase)).map((phrase) => `${phrase.lead} ${filled(phrase)}`.trimStart()).join(" ");
  }
}
