/** These run inside the page. */

/**
 * Makes the microphone a steady tone, which `window.volume` turns up and down, and gathers all that
 * goes to the speaker, by either route, in `window.speakers`.
 */
export function wireSound(hertz) {
  if (!isSecureContext) return;
  const analyserOf = (source) => {
    const analyser = new AnalyserNode(source.context, { fftSize: 4096, smoothingTimeConstant: 0 });
    connect.call(source, analyser);
    return analyser;
  };
  const { connect } = AudioNode.prototype;
  // Cleaning up a sound that nobody uses would take a good part of a core.
  const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  let own;
  window.speakers = [];

  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  MediaDevices.prototype.getUserMedia = async () => {
    // A page that has the microphone may tell others its address.
    window.realMicrophone = await ask({ audio: UNPROCESSED });
    own = new AudioContext();
    const [tone, microphone] = [
      new OscillatorNode(own, { frequency: hertz }),
      own.createMediaStreamDestination(),
    ];
    const volume = tone.connect(new GainNode(own, { gain: 0.2 }));
    volume.connect(microphone);
    tone.start();
    [window.volume, window.microphone] = [volume.gain, analyserOf(volume)];
    return microphone.stream;
  };

  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) window.speakers.push(analyserOf(this));
    return connect.call(this, to, ...rest);
  };
  const { set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'srcObject');
  Object.defineProperty(HTMLMediaElement.prototype, 'srcObject', {
    set(stream) {
      if (stream) window.speakers.push(analyserOf(own.createMediaStreamSource(stream)));
      set.call(this, stream);
    },
  });
}

/** Which of these tones come from the speaker in the next second. A busy machine leaves gaps in them. */
export async function tonesHeard(tones) {
  const isLoud = (analyser, hertz) => {
    const decibels = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(decibels);
    // A tone of 0.2 reads as -28 dB.
    return decibels[Math.round((hertz * analyser.fftSize) / analyser.context.sampleRate)] > -35;
  };
  const heard = new Set();
  for (let look = 0; look < 10; look++) {
    for (const hertz of tones)
      if (window.speakers.some((one) => isLoud(one, hertz))) heard.add(hertz);
    await new Promise((next) => setTimeout(next, 100));
  }
  return tones.filter((hertz) => heard.has(hertz));
}

/** The time at which sound next shows in `window[where]`. */
export async function onset(where) {
  const samples = new Float32Array(4096);
  const isSounding = (analyser) => {
    analyser.getFloatTimeDomainData(samples);
    return samples.slice(-1024).some((sample) => Math.abs(sample) > 0.05);
  };
  while (![window[where]].flat().some(isSounding)) await new Promise((next) => setTimeout(next, 1));
  return performance.timeOrigin + performance.now();
}
