// Misses, outlines and the colours of hits.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { click, colourAt, drawn, enter, fieldOf, goTo, linesOf, lockhit, makePage, press, swatchOf, tickOf, withPage } = require("./pages");

const panelOf = (page) => page.locator("#unit-fields > *").allTextContents();
/** Each painted unit's name, and its verdict. */
const paintedAt = (page, tick) => page.evaluate((at) => Object.fromEntries([...viewer.match.events.verdictsAt(at)].map(([unit, verdict]) => [viewer.match.units[unit].name, verdict])), tick);

test("a fast shot covers its ground, its misses are in the log and on the timeline, and a click explains it", async () => {
  // The shot covers x from 0 to 8 in tick 2, and to 16 in tick 3. Its radius is 0.2.
  makePage("shot", "../cli/fast-shot.yaml");
  await withPage("shot", async (page) => {
    const ground = await colourAt(page, 6.5, 0.1);
    await enter(page, "/", "miss");
    const lines = await linesOf(page);
    assert.equal(lines.length, 2);
    assert.match(lines[0], /^miss on grazed by mage with snipe via bullet - missed by 0\.01/);
    assert.match(lines[1], /^miss on wide by mage with snipe via bullet - missed by 1\.8/);
    await enter(page, "/", "missed by 0.01");
    assert.deepEqual(await linesOf(page), [lines[0]]);

    const markAt = (tick) => page.evaluate((at) => [...byId("marks").getContext("2d").getImageData(Math.ceil(viewer.timeline.pixelOf(at)) - 1, 28, 1, 1).data], tick);
    assert.deepEqual([await markAt(2), await markAt(10)], [[242, 245, 250, 255], [0, 0, 0, 0]]);

    await press(page, "n");
    assert.equal(await tickOf(page), 2);
    assert.deepEqual(await paintedAt(page, 2), { grazed: "missed" });
    for (const x of [1.5, 6.5]) assert.notDeepEqual(await colourAt(page, x, 0.1), ground);
    assert.deepEqual([await colourAt(page, 6.5, -0.4), await colourAt(page, 9.5, 0.1)], [ground, ground]);

    await click(page, 6.5, 0.1);
    assert.match((await panelOf(page)).join("|"), /^skill\|snipe\|carrier\|bullet\|caster\|mage\|tests\|3\|tick 2\|grazed: missed by 0\.01\d*\|tick 3\|struck: hit for 50\|tick 3\|wide: missed by 1\.8\d*$/);
    await page.reload();
    await drawn(page);
    await press(page, "ArrowRight");
    assert.equal(await fieldOf(page, "skill"), "snipe");
    assert.deepEqual(await colourAt(page, 12, 0.35), await swatchOf(page, "hit"));
    assert.deepEqual(await colourAt(page, 6.5, 0.1), ground);
    await press(page, "Escape");
    assert.deepEqual(await panelOf(page), []);
    await click(page, 10, 0);
  });
});

test("a targeted hit colours its victim, and a friendly area or aura colours no ally as hit", async () => {
  makePage("verdicts", "verdicts.yaml");
  await withPage("verdicts", async (page) => {
    const hit = await swatchOf(page, "hit");
    for (const tick of [10, 2, 1]) {
      await goTo(page, tick);
      assert.notDeepEqual(await colourAt(page, -0.2, 2.2), hit);
    }
    assert.deepEqual(await colourAt(page, 10, 0.3), hit);
    assert.equal((await paintedAt(page, 1)).friend, "helped");
    await click(page, -2.8, 0.3);
    assert.match((await panelOf(page)).join("|"), /^skill\|bless\|carrier\|aura\|caster\|priest\|.*friend: inside, with its status held/);
  });
});

test("in a minute of arena, every unit with a hit event is painted, and a unit's misses are those of why", async () => {
  makePage("misses", "arena", "--ticks", "1800");
  const told = lockhit(0, "why", "misses.lhr", "--unit", "3", "--json").trim().split("\n").map((line) => JSON.parse(line));
  const misses = told.filter(({ verdict, outcome, by }) => verdict === "miss" && outcome !== "evaded" && by !== "side");
  assert.ok(misses.length > 20);
  await withPage("misses", async (page) => {
    const paints = await page.evaluate(() => {
      const { events } = viewer.match;
      return [...viewer.log.found].filter((event) => events.kindOf(event) === "hit" && events.target[event] !== NOBODY).map((event) => events.verdictsAt(events.tick[event]).get(events.target[event]));
    });
    assert.ok(paints.length > 1000);
    assert.deepEqual(new Set(paints), new Set(["hit", "helped"]));

    await enter(page, "/", "miss on tidecaller[3]");
    assert.deepEqual(await page.evaluate(() => [...viewer.log.misses].map((event) => viewer.match.events.tick[event])), misses.map(({ tick }) => tick));
  });
});
