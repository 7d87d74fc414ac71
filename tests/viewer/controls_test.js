// The address, the timeline, the keys and the pointer.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { drawn, enter, fieldOf, goTo, linesOf, makePage, pixelOf, press, tickOf, withPage } = require("./pages");

makePage("controls", "arena", "--ticks", "1800");
makePage("names", "hostile.yaml");

async function placeOf(page) {
  await drawn(page);
  const pixels = [await pixelOf(page, 0, 0), await pixelOf(page, 10, 10)].flatMap(({ x, y }) => [x, y]);
  return { tick: await tickOf(page), unit: await page.textContent("#unit-name"), filter: await page.inputValue("#filter"), count: await page.textContent("#log-count"), pixels };
}

async function assertPlace(page, { pixels: wantedPixels, ...wanted }) {
  await page.waitForFunction((tick) => document.getElementById("scrub").value === `${tick}`, wanted.tick);
  const { pixels, ...place } = await placeOf(page);
  assert.deepEqual(place, wanted);
  assert.ok(pixels.every((pixel, i) => Math.abs(pixel - wantedPixels[i]) < 1), `${pixels} is not ${wantedPixels}`);
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

for (const browser of ["chromium", "firefox"]) {
  test(`${browser}: the address holds the tick, the unit, the filter and the camera through a reload and Back`, async () => {
    const use = async (page) => {
      await enter(page, "/", "heal -footman");
      await enter(page, "u", "tidec");
      await press(page, "+", "+");
      await drag(page, [300, 300], [340, 280]);
      await goTo(page, "0:40");
      const place = await placeOf(page);
      assert.equal(place.tick, 1200);
      assert.match(place.unit, /^tidecaller\[\d\]$/);
      await page.reload();
      await assertPlace(page, place);

      await press(page, "Home", "0", "Escape");
      assert.equal(await tickOf(page), 0);
      await page.evaluate(() => history.back());
      await assertPlace(page, place);
    };
    await withPage("controls", use, { browser });
  });

  test(`${browser}: what an address says stays text, and nonsense in it is left out`, async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const address = `#${new URLSearchParams({ tick: 1e9, unit: "</script><b>", filter: markup, camera: "NaN,1,0", vision: "<b>" })}`;
    const use = async (page) => {
      assert.equal(await tickOf(page), 60);
      assert.equal(await page.textContent("#unit-name"), "</script><b>");
      assert.equal(await page.inputValue("#filter"), markup);
      assert.ok((await linesOf(page)).some((line) => line.includes(markup)));
      assert.equal(await page.locator("img").count(), 0);
      assert.ok((await pixelOf(page, 0, 0)).x > 0);

      await page.evaluate(() => (location.hash = "tick=3&unit=nobody%"));
      await page.waitForFunction(() => document.getElementById("scrub").value === "3");
      assert.equal(await page.textContent("#unit-name"), "No unit selected");

      await page.evaluate(() => (location.hash = "tick=4&unit=0"));
      await page.waitForFunction(() => document.getElementById("scrub").value === "4");
      assert.notEqual(await page.textContent("#unit-name"), "No unit selected");
    };
    await withPage("names", use, { browser, address });
  });

  test(`${browser}: a click on a mark goes to its tick, and a drag reaches both ends`, async () => {
    const use = async (page) => {
      await enter(page, "/", "death of tidecaller");
      const ticks = (await page.locator("#events time").allTextContents()).map(Number);
      const marks = await page.locator("#marks").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, canvas.height - 1, canvas.width, 1);
        return Array.from({ length: canvas.width }, (_, x) => x).filter((x) => data[4 * x + 3] > 0);
      });
      assert.ok(ticks.length > 0);
      assert.equal(marks.length, ticks.length);
      const { x, y, width } = await page.locator("#timeline").boundingBox();
      for (const [i, mark] of marks.entries()) {
        for (const aside of [-1, 0, 2]) {
          await press(page, "Home");
          await page.mouse.click(Math.round(x + mark + aside), y + 20);
          assert.equal(await tickOf(page), ticks[i]);
        }
      }
      await drag(page, [x + 100, y + 10], [x + width + 20, y - 40]);
      assert.equal(await tickOf(page), 1800);
      await drag(page, [x + 100, y + 10], [x - 20, y + 10]);
      assert.equal(await tickOf(page), 0);
      await page.focus("#scrub");
      await press(page, "ArrowRight");
      assert.equal(await tickOf(page), 1);
    };
    await withPage("controls", use, { browser });
  });

  test(`${browser}: Esc empties the filter with its log, closes the list of keys, and then selects nobody`, async () => {
    const use = async (page) => {
      const all = await page.textContent("#log-count");
      await press(page, "j", "/", "h", "e", "a", "l");
      assert.notEqual(await page.textContent("#log-count"), all);
      await press(page, "Escape");
      assert.deepEqual([await page.inputValue("#filter"), await page.textContent("#log-count")], ["", all]);

      await press(page, "?");
      assert.ok(await page.isVisible("#keys"));
      await press(page, "Escape");
      assert.ok(await page.isHidden("#keys"));
      assert.equal(await fieldOf(page, "path"), "unit[0]");
      await press(page, "Escape");
      assert.equal(await page.textContent("#unit-name"), "No unit selected");
    };
    await withPage("controls", use, { browser });
  });
}

test("the keys play, step, pick units and move the camera", () =>
  withPage("controls", async (page) => {
    await goTo(page, 595);
    await press(page, "Space");
    await page.waitForFunction(() => viewer.frame.tick > 605);
    await press(page, "Space", "ArrowUp", "End", "Shift+ArrowLeft");
    assert.deepEqual([await page.textContent("#play"), await page.inputValue("#speed"), await tickOf(page)], ["Play", "2", 1770]);

    await goTo(page, "soon");
    assert.equal(await page.getAttribute("#tick", "aria-invalid"), "true");
    await press(page, "Escape");
    assert.equal(await page.inputValue("#tick"), "1770");

    await press(page, "j", "j", "j", "k");
    assert.equal(await fieldOf(page, "path"), "unit[1]");
    await page.focus("#own");
    await press(page, "Space");
    assert.deepEqual([await page.isChecked("#own"), await page.textContent("#play")], [true, "Play"]);

    await press(page, "0");
    const origin = await pixelOf(page, 0, 0);
    await drag(page, [300, 300], [340, 300]);
    assert.equal(Math.round((await pixelOf(page, 0, 0)).x - origin.x), 40);
    await press(page, "f", "+");
    const followed = await pixelOf(page, ...(await fieldOf(page, "position")).split(",").map(Number));
    assert.ok(Math.abs(followed.x - (await page.locator("#scene").boundingBox()).width / 2) < 1);
    await press(page, "0");
    assert.deepEqual(await pixelOf(page, 0, 0), origin);
  }));
