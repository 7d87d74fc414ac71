// The log of events, on a minute of arena.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { drawn, enter, fieldOf, goTo, linesOf, lockhit, makePage, pixelOf, press, tickOf, withPage } = require("./pages");

makePage("log", "arena", "--ticks", "1800");
/** Each event as `tick kind words`, as the terminal has it. */
const printed = lockhit(0, "run", "arena", "--ticks", "1800", "--events")
  .split("\n")
  .map((line) => /^tick (\d+)\s+([a-z_]+)\s*(.*)$/.exec(line)?.slice(1).join(" ").trim())
  .filter(Boolean);
const printedWith = (pattern) => printed.filter((line) => pattern.test(line));

const countOf = async (page) => Number((await page.textContent("#log-count")).replaceAll(",", ""));
const rowsOf = (page) => page.locator("#events li").evaluateAll((rows) => rows.map((row) => [...row.children].map((part) => part.textContent).join(" ")));

test("scrolling reaches every row that passes the filter, and the log says when there are more", () =>
  withPage("log", async (page) => {
    const deaths = printedWith(/^\d+ death /);
    await enter(page, "/", "death");
    assert.ok(deaths.length > 150);
    assert.equal(await countOf(page), deaths.length);
    assert.equal(await page.textContent("#log-later"), `${deaths.length - (await linesOf(page)).length} later`);
    await page.hover("#events");
    await page.mouse.wheel(0, 100_000);
    await page.waitForFunction(() => document.getElementById("log-later").textContent === "");
    // The terminal no longer knows the type of a unit that is gone.
    const untyped = (lines) => lines.map((line) => line.replace(/\w+\[/g, "["));
    assert.deepEqual(untyped(await rowsOf(page)), untyped(deaths));

    await press(page, "End");
    await enter(page, "/", "damage");
    const listed = (await linesOf(page)).length;
    await page.mouse.wheel(0, -100_000);
    await page.waitForFunction((before) => document.querySelectorAll("#events li").length > before, listed);
    const rows = await rowsOf(page);
    assert.deepEqual(untyped(rows), untyped(printedWith(/^\d+ .*damage/).slice(-rows.length)));
  }));

test("on and by tell damage taken from damage dealt, for a name and for the selected unit", () =>
  withPage("log", async (page) => {
    const [taken, dealt] = ["on", "by"].map((lead) => printedWith(new RegExp(`^\\d+ damage .* ${lead} tidecaller\\[3\\]`)).length);
    assert.ok(taken > 0 && dealt > 0 && taken !== dealt);
    await enter(page, "/", "damage on tidecaller[3]");
    assert.equal(await countOf(page), taken);
    await enter(page, "/", "damage BY tidecaller[3]");
    assert.equal(await countOf(page), dealt);
    await enter(page, "u", "tidecaller[3]");
    await enter(page, "/", "damage on");
    assert.equal(await countOf(page), taken);
    await enter(page, "/", "damage -by");
    await page.check("#own");
    assert.equal(await countOf(page), taken);

    await page.uncheck("#own");
    await enter(page, "/", "heal 90 -footman");
    assert.equal(await countOf(page), printedWith(/^\d+ (?!.*footman)(?=.*heal).*90/).length);
  }));

test("pressing a row in any way goes to its tick, and leaves the list where it is", () =>
  withPage("log", async (page) => {
    await enter(page, "/", "death");
    for (const [index, options] of [[4, { clickCount: 2 }], [6, { button: "right" }]]) {
      const row = page.locator("#events li").nth(index);
      const box = await row.boundingBox();
      await row.click(options);
      assert.equal(await tickOf(page), Number(await row.locator("time").textContent()));
      assert.deepEqual(await row.boundingBox(), box);
    }
    const { x, y } = await page.locator("#events li span").nth(2).boundingBox();
    await page.mouse.move(x + 1, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + 120, y + 8, { steps: 3 });
    await page.mouse.up();
    assert.match(await page.evaluate(() => `${getSelection()}`), /^death of \w+/);
  }));

test("clicking a death brings the unit into view, and does not narrow the log", () =>
  withPage("log", async (page) => {
    await enter(page, "/", "death");
    const count = await countOf(page);
    await press(page, ...Array(10).fill("+"));
    await page.locator("#events li").nth(3).click();
    await drawn(page);
    const name = /^death of (\S+)/.exec((await linesOf(page))[3])[1];
    assert.equal(await page.textContent("#unit-name"), name);
    const pixel = await pixelOf(page, ...(await fieldOf(page, "position")).split(",").map(Number));
    const { width, height } = await page.locator("#scene").boundingBox();
    assert.ok(pixel.x > 0 && pixel.x < width && pixel.y > 0 && pixel.y < height);
    assert.equal(await countOf(page), count);

    const tick = await tickOf(page);
    await press(page, "n");
    assert.equal(await tickOf(page), printedWith(/^\d+ death /).map(parseFloat).find((each) => each > tick));
    await press(page, "p");
    assert.equal(await tickOf(page), tick);
  }));

test("rows that are yet to come have a contrast of at least 4.5 to 1", () =>
  withPage("log", async (page) => {
    await goTo(page, 600);
    const luminance = (colour) => colour.match(/\d+/g).reduce((sum, part, i) => sum + [0.2126, 0.7152, 0.0722][i] * ((part / 255 + 0.055) / 1.055) ** 2.4, 0.05);
    const ground = luminance(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    const styles = await page.locator("#events .later, #events .later *").evaluateAll((parts) => parts.map((part) => getComputedStyle(part)).map(({ color, opacity }) => ({ color, opacity })));
    assert.ok(styles.length > 100);
    for (const { color, opacity } of styles) assert.ok(opacity === "1" && luminance(color) / ground >= 4.5, color);
  }));
