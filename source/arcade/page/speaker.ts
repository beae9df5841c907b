import type { Sound } from '../../kit/terminal/page-notes.js';

/** For the terminal's bell. */
export const BELL: Sound = ['square', [660, 880, 1320, 1760], 0.35, 0.12];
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
    const [wave, hertz, seconds, volume] = sound;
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
