// What the scene draws.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { click, colourAt, colourAtPixel, enter, fieldOf, goTo, lockhit, makePage, pixelOf, press, swatchOf, tickOf, withPage } = require("./pages");

const WHITE = [255, 255, 255];
const lightOf = (colour) => colour[0] + colour[1] + colour[2];

/** Whether anything is drawn in a tick's picture, within a length of a point, that is not there after `change`. */
async function changesNear(page, x, y, length, change) {
  const [low, high] = [await pixelOf(page, x - length, y + length), await pixelOf(page, x + length, y - length)];
  const read = () => page.evaluate((box) => document.getElementById("scene").getContext("2d").getImageData(...box).data.join(), [low.x, low.y, high.x - low.x, high.y - low.y]);
  const before = await read();
  await change();
  return before !== (await read());
}

test("a body is filled when hit and ringed when missed, and names stay text", async () => {
  makePage("hostile", "hostile.yaml");
  await withPage("hostile", async (page) => {
    const hit = await swatchOf(page, "hit");
    await goTo(page, 2);
    assert.notDeepEqual(await colourAt(page, 3, 0.25), hit);
    assert.ok(await changesNear(page, 5.55, 1, 0.1, () => press(page, "ArrowRight")));
    assert.equal(await tickOf(page), 3);
    assert.deepEqual(await colourAt(page, 3, 0.25), hit);
    assert.notDeepEqual(await colourAt(page, 5, 1.25), hit);

    await click(page, 3, 0);
    assert.equal(await page.textContent("#unit-name"), "</script><b>");
    assert.equal(await fieldOf(page, "health"), "75");
    assert.match(await page.textContent("#events"), /damage 25 on <\/script><b> by me with <img src=x onerror=alert\(1\)>@MATCH@/);
    assert.match(await page.textContent("#title"), /<!--<script>/);
    await enter(page, "u", "me");
    assert.equal(await fieldOf(page, "0: <img src=x onerror=alert(1)>@MATCH@"), "ready");
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a map's walls are coloured by what they block, and those that come and go are edged in their team's colour", async () => {
  makePage("keep", "../rules/files/maps/keep.yaml");
  await withPage("keep", async (page) => {
    const swatch = (label) => swatchOf(page, label);
    const places = { wall: [19, 8.5], "blocks walking": [11, 1], "blocks sight": [19, 1], "blocks walking and shots": [3, 4.5] };
    const colours = new Set();
    for (const [label, [x, y]] of Object.entries(places)) {
      assert.deepEqual(await colourAt(page, x, y), await swatch(label), label);
      colours.add(`${await swatch(label)}`);
    }
    assert.equal(colours.size, 4);
    assert.deepEqual(await colourAt(page, 16, 4.5), await swatch("wall"));
    assert.deepEqual(await colourAt(page, -6, -6), await swatch("wall"));
    assert.deepEqual(await colourAt(page, 6, 8), await swatch("team 1"));

    // No unit comes near the far corner of the map.
    const corner = await pixelOf(page, 24, 12);
    assert.ok(corner.y > 0 && corner.x < (await page.locator("#scene").boundingBox()).width);

    const open = await colourAt(page, 5.5, -1);
    await goTo(page, 10);
    assert.notDeepEqual(open, await swatch("blocks walking and shots"));
    assert.deepEqual(await colourAt(page, 5.5, -1), await swatch("blocks walking and shots"));
    assert.match(await page.textContent("#events"), /wall_hit at 0,-[\d.]+ by mage.*walk_blocked wall on mage at 17\./);

    // The mage's goal is walled in, so its path stops short of the wall.
    await goTo(page, 40);
    assert.ok(await changesNear(page, 17.4, 8.95, 0.2, () => press(page, "o")));
    assert.ok(!(await changesNear(page, 19, 9, 0.2, () => press(page, "o"))));

    await press(page, "+");
    assert.deepEqual(await colourAt(page, 11, 1), await swatch("blocks walking"));
  });
});

test("a map of a million cells adds little to the page", async () => {
  const row = (y) => (".".repeat(24) + (y % 32 < 24 ? "." : "#").repeat(8)).repeat(32);
  fs.writeFileSync("large.map", Array.from({ length: 1024 }, (_, y) => row(y)).join("\n"));
  fs.writeFileSync("large.yaml", "units: {a: {health: 1, radius: 1}}\nscenarios: {s: {duration: 1s, units: {unit: a, at: (5 5)}}}");
  makePage("large", `${process.cwd()}/large.yaml`, "--rules", "large.map");
  assert.ok(fs.statSync("large.html").size < 150_000);
  await withPage("large", async (page) => {
    const wall = await colourAt(page, -50, 550);
    assert.deepEqual(await colourAt(page, 988, 988), wall);
    assert.notDeepEqual(await colourAt(page, 972, 972), wall);
  });
});

test("a team's vision fogs the ground that it does not see, and hollows the units", async () => {
  makePage("fog", "lane.yaml");
  await withPage("fog", async (page) => {
    // The scout is at -10,-1 and sees 9 far.
    const places = { near: [-7, 1], far: [3, 1], behindRock: [-3.5, -6], behindBrush: [-10.3, 7.5], inBrush: [-10, 5.25], inOpen: [-14, -0.75] };
    const look = async () => Object.fromEntries(await Promise.all(Object.entries(places).map(async ([name, [x, y]]) => [name, await colourAt(page, x, y)])));
    const plain = await look();
    await press(page, "v");
    assert.equal(await page.inputValue("#vision"), "0");
    const fogged = await look();
    for (const name of ["near", "inOpen"]) assert.deepEqual(fogged[name], plain[name], name);
    for (const name of ["far", "behindRock", "behindBrush", "inBrush"]) assert.ok(lightOf(fogged[name]) < 0.6 * lightOf(plain[name]), name);

    await enter(page, "u", "in_brush");
    assert.equal(await fieldOf(page, "seen by teams"), "1");
    assert.equal(await fieldOf(page, "health"), "10000000000.5");
    await enter(page, "u", "in_open");
    assert.equal(await fieldOf(page, "seen by teams"), "0, 1");
  });
});

test("routes, paths and orders are drawn when asked for, and the winner at the end", async () => {
  makePage("plans", "lane.yaml");
  await withPage("plans", async (page) => {
    assert.ok(await changesNear(page, 12, 8, 0.2, () => page.uncheck("#routes")));
    await goTo(page, 32);
    // The path goes round one of the rock's corners and not through it, and the queued move follows.
    assert.ok(await changesNear(page, 2, -8, 0.3, () => press(page, "o")));
    assert.ok(!(await changesNear(page, -5, -4.9, 0.3, () => press(page, "o"))));
    assert.ok(await changesNear(page, -3.6, -2.7, 0.6, () => press(page, "o")) || (await changesNear(page, -6.4, -7.3, 0.6, () => press(page, "o"))));
    await enter(page, "u", "scout");
    assert.equal(await fieldOf(page, "orders"), "move to -1,-8, then move to 5,-8");
    await enter(page, "u", "marcher");
    assert.equal(await fieldOf(page, "route"), "lane");

    await goTo(page, 199);
    assert.ok(await page.isHidden("#ending"));
    await press(page, "ArrowRight");
    assert.equal(await page.locator("#ending:visible").textContent(), "Team 0 wins at 0:06.6");
  });
});

test("the selected unit is on top of a crowd, and has its name even when dead", async () => {
  const stack = ["under", "over"].map((name, team) => `{name: ${name}, unit: a, team: ${team}, at: (0 0)}`);
  fs.writeFileSync("stack.yaml", `units: {a: {health: 1, radius: 1, tags: hero}}\nscenarios: {s: {duration: 1s, units: [${stack}]}}`);
  makePage("stack", `${process.cwd()}/stack.yaml`);
  await withPage("stack", async (page) => {
    assert.deepEqual(await colourAt(page, 0.1, 0.6), await swatchOf(page, "team 1"));
    await enter(page, "u", "under");
    assert.deepEqual(await colourAt(page, 0.1, 0.6), await swatchOf(page, "team 0"));
  });

  // A base that is not vital falls without ending the match, and leaves the world in the next tick.
  fs.writeFileSync("fallen.yaml", fs.readFileSync(`${__dirname}/lane.yaml`, "utf8").replace(", vital: true", ""));
  makePage("fallen", `${process.cwd()}/fallen.yaml`);
  await withPage("fallen", async (page) => {
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.push(text);
        fillText.call(this, text, ...rest);
      };
    });
    await press(page, "End");
    await click(page, 15, 0);
    assert.equal(await fieldOf(page, "state"), "gone since tick 201");
    assert.equal(await page.evaluate(() => written.includes("base (dead)")), true);
    const edge = await pixelOf(page, 17, 0);
    assert.deepEqual(await colourAtPixel(page, { x: edge.x + 4, y: edge.y }), WHITE);
  });
});

test("a desync opens on its tick, says which version plays, and leaves room for the log in a small window", async () => {
  lockhit(1, "match", "arena", "--ticks", "600", "--inject", "3:500:unit[17].x:1.5", "-o", "match");
  for (const [name, files] of [["desync", ["match/seat3.lhr"]], ["two", ["match/seat3.lhr", "match/server.lhr"]]]) {
    lockhit(1, "view", ...files, "-o", `${name}.html`);
    const check = async (page) => {
      assert.equal(await tickOf(page), 500);
      assert.match(await page.textContent("#desync-title"), /^seat 3 diverged at tick 500/);
      assert.match(await page.locator("#version:visible").textContent(), /^Playing the expected version.* not what seat 3 had/);
      assert.doesNotMatch(await page.textContent("#title"), /seat 3/);
      assert.deepEqual(await page.locator("#differences th").allTextContents(), ["field", "expected", "seat 3"]);
      const [changed, expected, actual] = await page.locator("#differences td").allTextContents();
      assert.equal(changed, "unit[17].x");
      assert.ok(Math.abs(actual - expected - 1.5) < 1e-4);
      const [x, y] = (await fieldOf(page, "position")).split(",").map(Number);
      assert.equal(x, Number(expected));

      const [log, footer] = await Promise.all(["#log-scroller", "footer"].map((id) => page.locator(id).boundingBox()));
      assert.ok(log.height >= 120 && log.y + log.height <= footer.y + 1, JSON.stringify([log, footer]));

      const withoutRings = () => page.evaluate(() => viewer.match.desync.units.splice(0) && viewer.draw());
      assert.ok(await changesNear(page, x + 1.5, y, 0.2, withoutRings));
    };
    await withPage(name, check, { width: 683, height: 650 });
  }
});
