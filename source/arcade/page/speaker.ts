import type { Sound } from '../../kit/terminal/page-notes.js';

/** A tone that slides through its pitches, or noise under a filter that does. It dies away over its length. */
type Voice = readonly [wave: OscillatorType | 'noise', hertz: readonly number[], seconds: number, volume: number];

const VOICES: Record<Sound, Voice> = {
  'beat-low': ['square', [55, 49], 0.14, 0.3],
  'beat-high': ['square', [62, 55], 0.14, 0.3],
  fire: ['sawtooth', [1300, 220], 0.18, 0.16],
  'far-fire': ['triangle', [800, 200], 0.14, 0.08],
  thrust: ['noise', [260, 220], 0.3, 0.6],
  'large-blast': ['noise', [500, 80], 0.9, 1],
  'medium-blast': ['noise', [1000, 160], 0.6, 0.7],
  'small-blast': ['noise', [2200, 400], 0.35, 0.45],
  'ship-lost': ['noise', [1600, 200, 50], 1.8, 1],
  shield: ['triangle', [180, 520, 180], 0.2, 0.4],
  hyperspace: ['sine', [160, 2400], 0.35, 0.25],
  saucer: ['triangle', [420, 640, 420], 0.3, 0.2],
  sniper: ['triangle', [950, 1400, 950, 1400, 950], 0.3, 0.16],
  reward: ['square', [660, 880, 1320, 1760], 0.35, 0.12],
};
const SILENT = 0.01;

/** Synthesises the game's sounds. */
export class Speaker {
  private audio: { readonly context: AudioContext; readonly out: AudioNode; readonly noise: AudioBuffer } | undefined;

  constructor(public muted: boolean) {
    // A browser lets a page start its sound only in answer to the player.
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.wake(), { capture: true });
  }

  play(sound: Sound): void {
    if (this.muted || document.hidden || this.audio?.context.state !== 'running') return;
    const { context, out, noise } = this.audio;
    const [wave, hertz, seconds, volume] = VOICES[sound];
    const now = context.currentTime;
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(volume, now).exponentialRampToValueAtTime(volume * SILENT, now + seconds);
    const pitched = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueCurveAtTime([...hertz], now, seconds);
    pitched.connect(envelope).connect(out);
    if (pitched instanceof OscillatorNode) {
      pitched.start(now);
      pitched.stop(now + seconds);
    } else {
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      source.connect(pitched);
      source.start(now, Math.random(), seconds);
    }
  }

  wake(): void {
    if (this.muted) return;
    if (!this.audio) {
      const context = new AudioContext();
      const noise = new AudioBuffer({ length: 2 * context.sampleRate, sampleRate: context.sampleRate });
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
        0,
      );
      // Many blasts at once must not clip.
      const out = new DynamicsCompressorNode(context);
      out.connect(new GainNode(context, { gain: 0.5 })).connect(context.destination);
      this.audio = { context, out, noise };
    }
    if (this.audio.context.state !== 'running') void this.audio.context.resume();
  }
}
