import type { Tone } from "../api/alerts";
import { usePreferences } from "../lib/preferences";

/** Good news rises, trouble falls, and a loss tolls low. */
const PITCHES_HZ: Record<Tone, number[]> = {
  note: [659],
  good: [523, 659, 784],
  warning: [587, 440],
  danger: [311, 262, 196],
};
const LOUDEST_GAIN = 0.05;
const SILENT_GAIN = 0.0001;
const NOTE_GAP_S = 0.13;
const ATTACK_S = 0.012;
const RING_S = 0.7;

let context: AudioContext | undefined;

/** A few soft sine notes, unless sound is muted. A browser allows none before the first click or key. */
export function chime(tone: Tone) {
  if (!usePreferences.getState().sound || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  for (const [index, frequency] of PITCHES_HZ[tone].entries()) {
    const start = context.currentTime + index * NOTE_GAP_S;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDEST_GAIN, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENT_GAIN, start + RING_S);
    const voice = new OscillatorNode(context, { frequency });
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + RING_S);
  }
}
