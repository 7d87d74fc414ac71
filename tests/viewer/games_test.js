// The pages of a game with its own wall and columns, from C++ and from C#.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const path = require("node:path");
const { test } = require("node:test");
const { enter, fieldOf, goTo, press, tickOf, withPage } = require("./pages");

const bin = path.dirname(process.env.LOCKHIT);

function run(status, program, ...args) {
  const done = spawnSync(program, args, { encoding: "utf8", env: { ...process.env, LD_LIBRARY_PATH: `${bin}/../tools/bindings/c` } });
  assert.equal(done.status, status, `${done.error ?? ""}${done.stdout}${done.stderr}`);
  return done.stdout;
}

/** A thief takes 25 of 100 gold, and pushes its victim into a wall. With the bug, 1 is added after tick 45. */
async function checkPages(prefix, gold, loot) {
  await withPage(`${prefix}walled`, async (page) => {
    assert.equal(await page.textContent("#verdict"), "every hash matches");
    assert.equal(await fieldOf(page, gold), "100");
    await press(page, "End");
    await enter(page, "u", "thief[1]");
    assert.equal(await fieldOf(page, "position"), "9.5,0");
    assert.equal(await page.locator(`#unit-fields dt:text-is("${loot}")`).count(), 0);
    await enter(page, "u", "thief[0]");
    assert.equal(await fieldOf(page, loot), "25");
    assert.equal(await fieldOf(page, gold), "75");
  });
  await withPage(`${prefix}bug`, async (page) => {
    assert.equal(await page.textContent("#verdict"), "desync at tick 46");
    // The first state that the file holds after it is the keyframe of tick 60.
    assert.equal(await tickOf(page), 60);
    assert.deepEqual(await page.locator("#differences td").allTextContents(), [gold, "75", "76"]);
    await goTo(page, 50);
    assert.equal(await fieldOf(page, gold), "75");
  });
}

test("a game in C++ shows its columns and its desync", async () => {
  const game = `${bin}/example-walled_game`;
  run(0, game);
  run(1, game, "bug");
  run(0, game, "view", "walled.lhr", "-o", "walled.html");
  run(1, game, "view", "bug.lhr", "-o", "bug.html");
  await checkPages("", "team[1].gold", "thief.loot");
});

test("a game in C# shows its columns and its desync", async () => {
  run(0, "mcs", "-unsafe", "-out:WalledGame.exe", `-recurse:${path.resolve(__dirname, "../../tools/bindings/csharp")}/*.cs`, `${__dirname}/WalledGame.cs`);
  assert.match(run(0, "mono", "WalledGame.exe"), /^thief\[1\], ticks 0 to 90: 1 hit, 0 misses\ntick \d+: mug by thief\[0\]: hit\nnote: cs-bug.lhr: desync at tick 46/);
  await checkPages("cs-", "gold", "loot.value");
});
