/** Counts what a page plays. Add it before the page loads, and read `window.heard`. */
export function listen() {
  window.heard = { notes: [], rustles: 0, buzzes: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...times) {
    window.heard.notes.push(`${this.type} ${Math.round(this.frequency.value)}`);
    start.apply(this, times);
  };
  const { start: startRustle } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.heard.rustles += 1;
    startRustle.apply(this, times);
  };
  navigator.vibrate = () => (window.heard.buzzes += 1);
}

export const heard = (page) => page.evaluate(() => window.heard);
