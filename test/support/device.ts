/** Counts what the page asks of the device, in `window.device`. The sound is the browser's own. */
export function watchDevice() {
  const device = { voices: 0, buzzes: 0, locks: [], audio: undefined };
  window.device = device;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      device.audio = this;
    }
  };
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    device.voices++;
    stop.call(this, when);
  };
  navigator.vibrate = () => ++device.buzzes;
  // A new tab starts on a blank page, which has no wake lock.
  if (!isSecureContext) return;
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    device.locks.push(lock);
    return lock;
  };
}

export const used = (page) => page.evaluate(() => ({ voices: device.voices, buzzes: device.buzzes }));
export const locksHeld = (page) => page.evaluate(() => device.locks.filter(({ released }) => !released).length);
