// The functions that the player's C++ declares, and the page provides.
addToLibrary({
  tilewrightPresent: (rgba, width, height) =>
    Module['present'](new ImageData(new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * width * height), width)),
  tilewrightPlaySound__deps: ['$UTF8ToString'],
  tilewrightPlaySound: (name, wave, size) => Module['sounds']['play'](UTF8ToString(name), () => HEAPU8.slice(wave, wave + size)),
  tilewrightStopSound__deps: ['$UTF8ToString'],
  tilewrightStopSound: (name) => Module['sounds']['stop'](UTF8ToString(name)),
});
