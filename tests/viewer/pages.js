// Makes pages with the command and opens them in a browser. The tests that use it are run through run.sh.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const path = require("node:path");
const { after } = require("node:test");
const { pathToFileURL } = require("node:url");
const playwright = require("playwright-core");

const LAUNCHERS = {
  chromium: () =>
    playwright.chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    }),
  // This channel drives Firefox as Mozilla ships it, and not Playwright's own build.
  firefox: () => playwright.firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX }),
};

const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

function lockhit(status, ...args) {
  const run = spawnSync(process.env.LOCKHIT, args, { encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

/** Plays a scenario into NAME.lhr, and writes NAME.html. A scenario's file is found from this folder. */
function makePage(name, scenario, ...options) {
  lockhit(0, "run", scenario.endsWith(".yaml") ? path.resolve(__dirname, scenario) : scenario, ...options, "-o", `${name}.lhr`);
  lockhit(0, "view", `${name}.lhr`, "-o", `${name}.html`);
}

/** Waits until the tick that was asked for is drawn. */
const drawn = (page) => page.waitForSelector("body[aria-busy=false]");

/** Gives `use` the open page, then checks that it logged nothing and asked for nothing but itself. */
async function withPage(name, use, { browser = "chromium", address = "", width = 1400, height = 800 } = {}) {
  browsers[browser] ??= await LAUNCHERS[browser]();
  const page = await browsers[browser].newPage({ viewport: { width, height } });
  const url = pathToFileURL(`${name}.html`).href;
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => !request.url().startsWith(url) && !request.url().startsWith("data:") && complaints.push(request.url()));
  await page.goto(url + address);
  await drawn(page);
  await use(page);
  await page.screenshot({ path: `${name}-${browser}.png` });
  assert.deepEqual(complaints, []);
  await page.close();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}

/** Types into the box that `key` leads to, and presses Enter. */
async function enter(page, key, text) {
  await page.keyboard.press(key);
  await page.keyboard.press("Control+a");
  await page.keyboard.type(`${text}`);
  await press(page, "Enter");
}

const goTo = (page, tick) => enter(page, "t", tick);
const tickOf = async (page) => Number(await page.inputValue("#scrub"));
const fieldOf = (page, name) => page.locator(`#unit-fields dt:text-is("${name}") + dd`).textContent();
const linesOf = (page) => page.locator("#events li span").allTextContents();
const pixelOf = (page, x, y) => page.evaluate((point) => viewer.camera.toScreen(point), { x, y });
const click = async (page, x, y) => page.locator("#scene").click({ position: await pixelOf(page, x, y) });

async function colourAtPixel(page, pixel) {
  return (await page.evaluate(({ x, y }) => [...document.getElementById("scene").getContext("2d").getImageData(x, y, 1, 1).data], pixel)).slice(0, 3);
}
const colourAt = async (page, x, y) => colourAtPixel(page, await pixelOf(page, x, y));

/** The colour of an entry of the legend. */
async function swatchOf(page, label) {
  const colour = await page.locator(`#legend li:text-is("${label}") i`).evaluate((swatch) => getComputedStyle(swatch).backgroundColor);
  return colour.match(/\d+/g).map(Number);
}

module.exports = { click, colourAt, colourAtPixel, drawn, enter, fieldOf, goTo, linesOf, lockhit, makePage, pixelOf, press, swatchOf, tickOf, withPage };
