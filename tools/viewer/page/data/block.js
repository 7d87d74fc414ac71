// A run of ticks, as tracks.cpp wrote it. Its header describes the form.

class Block {
  constructor(bytes, first, columns) {
    Object.assign(this, { bytes, first });
    /** By table, then by row, then by the column's name: a list of tracks. */
    this.tables = new Map();
    const reader = new ByteReader(bytes);
    this.texts = Array.from({ length: reader.count() }, () => reader.text());
    // A block lacks the columns that were added after it.
    for (const column of columns) if (reader.at < bytes.length) this.readColumn(reader, column);
  }

  readColumn(reader, column) {
    const [count, headsSize, waitsSize] = [reader.count(), reader.count(), reader.count()];
    const waits = new ByteReader(this.bytes, reader.at + headsSize);
    const changes = new ByteReader(this.bytes, waits.at + waitsSize);
    const entry = (map, key, make) => map.get(key) ?? map.set(key, make()).get(key);
    const rows = entry(this.tables, column.table, () => new Map());
    for (let i = 0, row = 0; i < count; ++i) {
      row += reader.signed();
      const [first, length, changeCount] = [this.first + reader.count(), reader.count(), reader.count()];
      const tracks = entry(entry(rows, row, () => new Map()), column.name, () => []);
      tracks.push({ column, first, length, changeCount, waitsAt: waits.at, changesAt: changes.at, values: null });
      waits.skip(changeCount);
      changes.skip(changeCount);
    }
    reader.at = changes.at;
  }

  /** Most tracks are never looked at, so each is worked out when it is first asked for. */
  valuesOf({ column, length, changeCount, waitsAt, changesAt }) {
    const values = new Float64Array(length);
    const [waits, changes] = [new ByteReader(this.bytes, waitsAt), new ByteReader(this.bytes, changesAt)];
    for (let i = 0, tick = 0; i < changeCount; ++i) values[(tick += waits.count())] = changes.signed();
    for (let tick = 1, speed = 0; tick < length; ++tick) {
      speed = values[tick] + (column.motion ? speed : 0);
      values[tick] = values[tick - 1] + speed;
    }
    return values;
  }

  /** A number or a text, or undefined if none of the tracks covers the tick. */
  valueAt(tracks, tick) {
    for (const track of tracks ?? []) {
      if (tick >= track.first && tick < track.first + track.length) {
        const steps = (track.values ??= this.valuesOf(track))[tick - track.first];
        return track.column.steps === 0 ? this.texts[steps] : steps / track.column.steps;
      }
    }
  }

  /** The rows of a table that are there in a tick, which are those that have an `x`. */
  rowsAt(table, tick) {
    const found = [];
    for (const [number, columns] of this.tables.get(table) ?? []) {
      if (this.valueAt(columns.get("x"), tick) !== undefined) found.push(new Row(this, number, columns, tick));
    }
    return found;
  }

  /** The game's own values in a tick, as `Row.listed` gives them. */
  gameFieldsAt(tick) {
    return new Row(this, 0, this.tables.get("game")?.get(0) ?? new Map(), tick).listed();
  }
}

/** One unit, carrier or area in one tick. */
class Row {
  constructor(block, number, columns, tick) {
    Object.assign(this, { block, number, columns, tick });
    this.x = this.get("x");
    this.y = this.get("y");
  }

  get(name) {
    return this.block.valueAt(this.columns.get(name), this.tick);
  }

  /** A text that holds several things, as a list. */
  list(name, separator = " ") {
    return this.get(name)?.split(separator) ?? [];
  }

  /** Pairs of a name and a text, for the columns that a panel lists. */
  listed() {
    const values = [...this.columns].filter(([, [{ column }]]) => column.listed).map(([name]) => [name, this.get(name)]);
    return values.filter(([, value]) => value !== undefined).map(([name, value]) => [name, typeof value === "number" ? decimalOf(value) : value]);
  }
}
