// That a page holds the match exactly, and in little room.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { click, fieldOf, goTo, lockhit, makePage, tickOf, withPage } = require("./pages");

/** The units that `dump` has in the world in a tick, by index. */
function dumpedUnits(file, tick) {
  const units = [];
  for (const [, index, name, value] of lockhit(0, "dump", file, "--tick", `${tick}`).matchAll(/^unit\[(\d+)\]\.(\S+) = (.*)$/gm)) {
    (units[index] ??= { index: Number(index) })[name] = value;
  }
  return units.filter(({ life }) => life !== "vacant");
}

test("every unit of moba is exactly where dump has it, on both sides of a block's edge", async () => {
  const ticks = 2700;
  makePage("moba", "moba", "--ticks", `${ticks}`);
  // Half an hour may take 25 MB.
  assert.ok(fs.statSync("moba.html").size < (25e6 * ticks) / 54_000);
  await withPage("moba", async (page) => {
    for (const tick of [0, 1799, 1800, 1801, 2345, ticks]) {
      await goTo(page, tick);
      const shown = await page.evaluate(() => [...viewer.frame.units.values()].map((row) => [viewer.match.units[row.number].index, pointText(row.x, row.y)]));
      assert.deepEqual(shown.sort((a, b) => a[0] - b[0]), dumpedUnits("moba.lhr", tick).map(({ index, x, y }) => [index, `${x},${y}`]));
    }
  });
});

test("a page may start in mid-match, and a unit's panel agrees with dump", async () => {
  lockhit(0, "run", "arena", "--ticks", "1300", "-o", "part.lhr");
  lockhit(0, "view", "part.lhr", "--from", "950", "-o", "part.html");
  const hero = dumpedUnits("part.lhr", 1200).find(({ life }) => life === "alive");
  await withPage("part", async (page) => {
    assert.equal(await tickOf(page), 950);
    await goTo(page, 1200);
    await click(page, Number(hero.x), Number(hero.y));
    assert.equal(await fieldOf(page, "path"), `unit[${hero.index}]`);
    assert.equal(await fieldOf(page, "health"), hero.health);
    assert.equal(await fieldOf(page, "position"), `${hero.x},${hero.y}`);
  });
});
