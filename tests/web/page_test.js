// Tries shared pages in Chromium. Run by scripts/test-web-player, with the project's root as its argument.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const files = require('node:fs');
const { after, before, test } = require('node:test');
const { chromium } = require('playwright-core');

const root = process.argv[2];
const folder = `${root}/build/web-test`;
const tilewright = (...words) =>
  execFileSync(`${root}/build/bin/tilewright`, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: 1 << 28 });

let browser;
before(async () => {
  files.rmSync(folder, { recursive: true, force: true });
  files.mkdirSync(folder, { recursive: true });
  browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args: ['--disable-3d-apis'] });
});
after(() => browser.close());

// A shared game, open in a tab. Any request or error fails the test when it is closed.
class Game {
  static async open(name, source, options = {}) {
    const game = new Game();
    game.name = name;
    game.file = `${folder}/${name}.html`;
    tilewright('share', source, '--output', game.file);
    game.page = await (await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options })).newPage();
    game.faults = [];
    game.page.on('request', (request) => request.url() === `file://${game.file}` || game.faults.push(request.url()));
    game.page.on('pageerror', (error) => game.faults.push(String(error)));
    await game.load();
    return game;
  }

  async load() {
    await this.page.goto(`file://${this.file}`);
    this.startMilliseconds = await this.page.evaluate(() => window.tilewright.then(() => performance.now()));
  }

  ask(name, ...texts) {
    return this.page.evaluate(async ([name, texts]) => (await window.tilewright).ccall(name, 'string', texts.map(() => 'string'), texts), [name, texts]);
  }

  async reaches(screen) {
    for (let tries = 0; tries < 200 && (await this.ask('tilewrightScreen')) !== screen; ++tries)
      await this.page.waitForTimeout(50);
    assert.equal(await this.ask('tilewrightScreen'), screen);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.page.waitForTimeout(150);
    }
  }

  coloursShown() {
    return this.page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
    });
  }

  async close() {
    assert.ok(await this.coloursShown() > 50);
    await this.page.screenshot({ path: `${folder}/${this.name}.png` });
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}

function writeShortGame() {
  const source = `${folder}/short`;
  files.mkdirSync(source, { recursive: true });
  files.writeFileSync(`${source}/tilewright.yaml`, 'title: <i>Short</i>\nauthor: Ada\nbackground: night\nlevels: [1.txt, 2.txt, 3.txt]\n');
  for (const [number, name] of ['One', 'Two', 'Three'].entries())
    files.writeFileSync(`${source}/${number + 1}.txt`, `width: 7\nheight: 2\nname: ${name}\n---\nS     E\n=======\n---\n`);
  return source;
}

const examples = {
  platformer: ['campaign', 'campaign/1-jump.txt'],
  workshop: ['workshop', 'workshop/1-ladders.txt'],
  adventure: ['adventure/3-bats.txt', 'adventure/3-bats.txt'],
  ghost: ['ghost/lantern.lay', 'ghost/lantern.lay'],
  monster: ['monster/nivo01.map', 'monster/nivo01.map'],
  ber: ['grids/cellar.ber', 'grids/cellar.ber'],
  cub: ['grids/hall.cub', 'grids/hall.cub'],
};

for (const [name, [source, first]] of Object.entries(examples)) {
  test(`${name}: a replay plays the same to the tick`, async (context) => {
    const game = await Game.open(name, `${root}/maps/${source}`);
    context.diagnostic(`${files.statSync(game.file).size} bytes, started in ${Math.round(game.startMilliseconds)} ms`);
    assert.ok(files.statSync(game.file).size <= 12e6);

    const words = ['right', 'right jump', 'down', 'up attack', 'left', 'right up', 'right attack'];
    const replay = Array.from({ length: 120 }, (_, index) => `${5 + (index * 7) % 31} ${words[(index * index + index / 3 | 0) % 7]}\n`).join('');
    files.writeFileSync(`${folder}/run.replay`, replay);
    const expected = tilewright('replay', '--trace', `${root}/maps/${first}`, `${folder}/run.replay`).trim().split('\n').slice(1);
    const places = (await game.ask('tilewrightTrace', replay)).split('\n');
    assert.deepEqual(places.map((line) => line.split(' ').map((number) => Math.round(number * 1e4) / 1e4)),
                     expected.map((line) => JSON.parse(line).player));
    await game.press('Space', 'Enter', 'ArrowRight');
    await game.close();
  });
}

test('a game is played to its end by keyboard, and goes on where it was left', async () => {
  const game = await Game.open('keys', writeShortGame());
  assert.equal(await game.page.title(), '<i>Short</i>');
  await game.press('Space', 'Enter');
  await game.reaches('One');
  await game.page.keyboard.down('ArrowRight');
  await game.reaches('Two');
  await game.page.keyboard.up('ArrowRight');
  await game.load();
  await game.press('Space', 'Enter');
  await game.reaches('Two');
  await game.page.keyboard.down('ArrowRight');
  await game.reaches('You won!');
  await game.close();
});

test('a French phone has touch buttons', async () => {
  const game = await Game.open('phone', writeShortGame(), {
    viewport: { width: 390, height: 750 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, locale: 'fr-FR',
  });
  await game.page.touchscreen.tap(200, 200);
  await game.page.waitForTimeout(200);
  await game.page.tap('[data-key=menu]');
  await game.reaches('One');
  await game.page.dispatchEvent('[data-key=right]', 'pointerdown');
  await game.reaches('Two');
  await game.page.dispatchEvent('[data-key=right]', 'pointerup');
  await game.page.tap('[data-key=menu]');
  await game.reaches('Quitter la partie\u00a0?');
  await game.close();
});
