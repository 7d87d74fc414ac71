// Run it through run.sh.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const RED = [255, 69, 69];
const BLUE = [69, 144, 255];

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
});
after(() => browser.close());

function lockhit(status, ...args) {
  const run = spawnSync(process.env.LOCKHIT, args, { encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

/** Gives `use` the open page, then checks that it logged nothing and asked for nothing but itself. */
async function withPage(name, use) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  const url = pathToFileURL(`${name}.html`).href;
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  await page.goto(url);
  await use(page);
  await page.screenshot({ path: `${name}.png` });
  assert.deepEqual(complaints, []);
  await page.close();
}

const pixelOf = (page, x, y) => page.evaluate((point) => scene.camera.toScreen(point), { x, y });
const click = async (page, x, y) => page.locator("#scene").click({ position: await pixelOf(page, x, y) });
const tickOf = async (page) => Number(await page.inputValue("#scrub"));
const scrub = (page, tick) => page.locator("#scrub").fill(`${tick}`);
const fieldOf = (page, name) => page.locator(`#unit-fields dt:text-is("${name}") + dd`).textContent();

async function colourAt(page, x, y) {
  const read = (pixel) => [...document.getElementById("scene").getContext("2d").getImageData(pixel.x, pixel.y, 1, 1).data];
  return (await page.evaluate(read, await pixelOf(page, x, y))).slice(0, 3);
}

test("a body is red when hit and blue when missed, and names stay text", async () => {
  lockhit(0, "run", path.join(__dirname, "hostile.yaml"), "-o", "hostile.lhr");
  lockhit(0, "view", "hostile.lhr", "-o", "hostile.html");
  await withPage("hostile", async (page) => {
    await scrub(page, 2);
    assert.notDeepEqual(await colourAt(page, 3, 0.25), RED);
    await page.keyboard.press("ArrowRight");
    assert.equal(await tickOf(page), 3);
    assert.deepEqual(await colourAt(page, 3, 0.25), RED);
    assert.deepEqual(await colourAt(page, 5, 1.25), BLUE);

    await click(page, 3, 0);
    assert.equal(await page.textContent("#unit-name"), "</script><b>");
    assert.equal(await fieldOf(page, "health"), "75");
    assert.match(await page.textContent("#events"), /damage 25 on <\/script><b> by me with <img src=x onerror=alert\(1\)>@MATCH@/);
    assert.match(await page.textContent("#title"), /<!--<script>/);
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a match plays, scrubs, pans, zooms and filters, and its units agree with dump", async () => {
  lockhit(0, "run", "arena", "--ticks", "1300", "-o", "arena.lhr");
  lockhit(0, "view", "arena.lhr", "--from", "950", "-o", "arena.html");
  const state = lockhit(0, "dump", "arena.lhr", "--tick", "1200");
  const hero = /^unit\[(\d)\]\.life = alive$/m.exec(state)[1];
  const dumped = (name) => state.split("\n").find((line) => line.startsWith(`unit[${hero}].${name} `)).split(" = ")[1];
  await withPage("arena", async (page) => {
    assert.equal(await tickOf(page), 950);
    await page.keyboard.press("Space");
    await page.waitForFunction(() => Number(document.getElementById("scrub").value) > 955);
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    await page.keyboard.press("ArrowUp");
    assert.equal(await page.inputValue("#speed"), "2");
    await page.keyboard.press("End");
    await page.keyboard.press("Shift+ArrowLeft");
    assert.equal(await tickOf(page), 1270);

    await page.keyboard.press("/");
    await page.keyboard.type("death -archer");
    await page.keyboard.press("Enter");
    const lines = await page.locator("#events li span").allTextContents();
    assert.ok(lines.length > 5 && lines.every((line) => line.startsWith("death") && !line.includes("archer")));
    await page.keyboard.press("p");
    assert.ok((await tickOf(page)) < 1270);
    assert.ok((await page.locator("#events li.now").count()) > 0);
    await page.fill("#filter", "");
    await page.keyboard.press("Enter");

    const [origin, east] = [await pixelOf(page, 0, 0), await pixelOf(page, 10, 0)];
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(340, 300);
    await page.mouse.up();
    assert.equal(Math.round((await pixelOf(page, 0, 0)).x - origin.x), 40);
    await page.keyboard.press("+");
    assert.ok((await pixelOf(page, 10, 0)).x - (await pixelOf(page, 0, 0)).x > 1.3 * (east.x - origin.x));
    await page.keyboard.press("0");

    await scrub(page, 1200);
    const [x, y] = [Number(dumped("x")), Number(dumped("y"))];
    await click(page, x, y);
    assert.equal(await fieldOf(page, "path"), `unit[${hero}]`);
    assert.equal(await fieldOf(page, "health"), dumped("health"));
    assert.equal(await fieldOf(page, "position"), `${dumped("x")},${dumped("y")}`);
  });
});

test("a desync opens on its tick, with both versions and the fields that differ", async () => {
  lockhit(1, "match", "arena", "--ticks", "600", "--inject", "3:500:unit[17].x:1.5", "-o", "match");
  for (const [name, files] of [["desync", ["match/seat3.lhr"]], ["two", ["match/seat3.lhr", "match/server.lhr"]]]) {
    lockhit(1, "view", ...files, "-o", `${name}.html`);
    await withPage(name, async (page) => {
      assert.equal(await tickOf(page), 500);
      assert.match(await page.textContent("#desync-title"), /^seat 3 diverged at tick 500/);
      const [changed, expected, actual] = await page.locator("#differences td").allTextContents();
      assert.equal(changed, "unit[17].x");
      assert.ok(Math.abs(actual - expected - 1.5) < 1e-4);
      const [x, y] = (await fieldOf(page, "position")).split(",").map(Number);
      assert.ok(Math.abs(x - expected) < 1e-4);

      const overlaid = await colourAt(page, x + 1.5, y + 0.3);
      const overlays = await page.evaluate(() => match.desync.units.splice(0));
      await page.evaluate(() => drawScene());
      assert.notDeepEqual(await colourAt(page, x + 1.5, y + 0.3), overlaid);
      await page.evaluate((kept) => match.desync.units.push(...kept) && drawScene(), overlays);
    });
  }
});

test("a map's walls are coloured by what they block, and those that come and go are edged in their team's colour", async () => {
  lockhit(0, "run", path.join(__dirname, "../rules/files/maps/keep.yaml"), "-o", "keep.lhr");
  lockhit(0, "view", "keep.lhr", "-o", "keep.html");
  await withPage("keep", async (page) => {
    const swatch = async (label) => {
      const colour = await page.locator(`#legend li:text-is("${label}") i`).evaluate((i) => i.style.backgroundColor);
      return colour.match(/\d+/g).map(Number);
    };
    const places = { wall: [19, 8.5], "blocks walking": [11, 1], "blocks sight": [19, 1], "blocks walking and shots": [3, 4.5] };
    const colours = new Set();
    for (const [label, [x, y]] of Object.entries(places)) {
      assert.deepEqual(await colourAt(page, x, y), await swatch(label), label);
      colours.add(`${await swatch(label)}`);
    }
    assert.equal(colours.size, 4);
    assert.deepEqual(await colourAt(page, 16, 4.5), await swatch("wall"));
    assert.deepEqual(await colourAt(page, -6, -6), await swatch("wall"));
    assert.deepEqual(await colourAt(page, 7, 8.5), await swatch("blocks walking"));
    assert.deepEqual(await colourAt(page, 6, 8), [0x4f, 0xcf, 0xa8]);

    // No unit comes near the far corner of the map.
    const corner = await pixelOf(page, 24, 12);
    assert.ok(corner.y > 0 && corner.x < (await page.locator("#scene").boundingBox()).width);

    const open = await colourAt(page, 5.5, -1);
    await scrub(page, 10);
    assert.notDeepEqual(open, await swatch("blocks walking and shots"));
    assert.deepEqual(await colourAt(page, 5.5, -1), await swatch("blocks walking and shots"));
    assert.match(await page.textContent("#events"), /wall_hit at 0,-[\d.]+ by mage.*walk_blocked wall on mage at 17\./);

    await page.keyboard.press("+");
    assert.deepEqual(await colourAt(page, 11, 1), await swatch("blocks walking"));
  });
});

test("a map of a million cells adds little to the page", async () => {
  const row = (y) => (".".repeat(24) + (y % 32 < 24 ? "." : "#").repeat(8)).repeat(32);
  fs.writeFileSync("large.map", Array.from({ length: 1024 }, (_, y) => row(y)).join("\n"));
  fs.writeFileSync("large.yaml", "units: {a: {health: 1, radius: 1}}\nscenarios: {s: {duration: 1s, units: {unit: a, at: (5 5)}}}");
  lockhit(0, "run", "large.yaml", "--rules", "large.map", "-o", "large.lhr");
  lockhit(0, "view", "large.lhr", "-o", "large.html");
  assert.ok(fs.statSync("large.html").size < 150_000);
  await withPage("large", async (page) => {
    const wall = await colourAt(page, -50, 550);
    assert.deepEqual(await colourAt(page, 988, 988), wall);
    assert.notDeepEqual(await colourAt(page, 972, 972), wall);
  });
});
