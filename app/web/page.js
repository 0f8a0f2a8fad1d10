// Starts the player, and gives it what a desktop would: a screen, files, sound and keys. No rule of any game is here.
'use strict';

const element = (id) => document.getElementById(id);
const game = JSON.parse(element('game').textContent);
const isFrench = (navigator.languages.find((each) => /^(en|fr)/.test(each)) ?? '').startsWith('fr');
const say = (english, french) => (isFrench ? french : english);

function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; ++index)
    bytes[index] = binary.charCodeAt(index);
  return bytes;
}

// The game's files, and over them whatever the player wrote on an earlier visit: progress, options and scores.
class Disk {
  static folders = ['/game', '/home/web_user'];
  #key = `tilewright:${game.id}`;
  #kept = {};
  #stamps = new Map();

  constructor(files) {
    this.files = files;
    try {
      this.#kept = JSON.parse(localStorage.getItem(this.#key)) ?? {};
    } catch {
      // A browser that keeps nothing still plays.
    }
    for (const [path, content] of [...Object.entries(game.files).map(([name, data]) => [`/game/${name}`, data]), ...Object.entries(this.#kept)]) {
      files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      files.writeFile(path, fromBase64(content));
    }
    this.#changed();
    setInterval(() => this.keep(), 500);
    addEventListener('pagehide', () => this.keep());
  }

  keep() {
    const changed = this.#changed();
    for (const path of changed)
      this.#kept[path] = btoa(Array.from(this.files.readFile(path), (byte) => String.fromCharCode(byte)).join(''));
    try {
      if (changed.length > 0)
        localStorage.setItem(this.#key, JSON.stringify(this.#kept));
    } catch {
      // As above.
    }
  }

  #changed(folders = Disk.folders) {
    return folders.flatMap((folder) => this.files.readdir(folder).filter((name) => !/^\.\.?$/.test(name)).flatMap((name) => {
      const path = `${folder}/${name}`;
      const { mode, mtime, ino } = this.files.stat(path);
      if (this.files.isDir(mode))
        return this.#changed([path]);
      const stamp = `${ino} ${mtime.getTime()}`;
      const isNew = this.#stamps.get(path) !== stamp;
      this.#stamps.set(path, stamp);
      return isNew ? [path] : [];
    }));
  }
}

// A browser allows sound only once the user has pressed something.
class Sounds {
  #context;
  #decoded = new Map();
  #playing = new Map();

  constructor() {
    for (const gesture of ['keydown', 'pointerup'])
      addEventListener(gesture, () => (this.#context ??= new AudioContext()).resume(), true);
  }

  async play(name, readWave) {
    if (!this.#context)
      return;
    if (!this.#decoded.has(name))
      this.#decoded.set(name, this.#context.decodeAudioData(readWave().buffer));
    const source = new AudioBufferSourceNode(this.#context, { buffer: await this.#decoded.get(name) });
    this.stop(name);
    this.#playing.set(name, source);
    source.connect(this.#context.destination);
    source.start();
  }

  stop(name) {
    this.#playing.get(name)?.stop();
  }
}

function connectButtons(player) {
  const names = {
    up: say('Up', 'Haut'), down: say('Down', 'Bas'), left: say('Left', 'Gauche'), right: say('Right', 'Droite'),
    jump: say('Jump', 'Sauter'), attack: say('Attack', 'Attaquer'), swap: say('Swap', 'Changer d’arme'), menu: 'Menu',
  };
  for (const button of document.querySelectorAll('#pad button')) {
    const key = button.dataset.key;
    button.hidden &&= !game.actions.includes(key);
    button.ariaLabel = names[key];
    const hold = (isHeld) => (event) => {
      // The game keeps the focus, and so does not pause.
      event.preventDefault();
      if (button.classList.contains('held') === isHeld)
        return;
      button.classList.toggle('held', isHeld);
      player.ccall('tilewrightKey', null, ['string', 'boolean'], [key, isHeld]);
    };
    button.onpointerdown = hold(true);
    button.onpointerup = button.onpointercancel = hold(false);
    button.oncontextmenu = button.onmousedown = (event) => event.preventDefault();
  }
}

async function start() {
  document.documentElement.lang = say('en', 'fr');
  element('status').textContent = say('Loading…', 'Chargement…');
  const canvas = () => element('screen').querySelector('canvas');
  const focusGame = () => canvas()?.focus();
  element('about').onclick = () => element('notices').showModal();
  element('notices').onclose = focusGame;

  const packed = new Blob([fromBase64(element('program').textContent)]);
  const wasmBinary = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const player = await createQtAppInstance({
    wasmBinary,
    arguments: [say('en', 'fr'), ...game.levels.map((level) => `/game/${level}`)],
    qtContainerElements: [element('screen')],
    sounds: new Sounds(),
    present: (pixels) => canvas().getContext('2d', { alpha: false }).putImageData(pixels, 0, 0),
    preRun: [(module) => new Disk(module.FS)],
  });
  // Qt takes no key before it has drawn its first frame.
  for (let frame = 0; frame < 2; ++frame)
    await new Promise(requestAnimationFrame);
  element('status').remove();
  connectButtons(player);
  focusGame();
  return player;
}

// scripts/test-web-player asks the player through this.
window.tilewright = start();
window.tilewright.catch((error) => {
  element('status').textContent = `${say('This browser cannot play the game.', 'Ce navigateur ne peut pas lancer le jeu.')} (${error})`;
});
