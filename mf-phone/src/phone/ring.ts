const hertz = [440, 480];
const cadence = { onSeconds: 2, everyMs: 6000 };

/** Plays the North American ring until the returned function is called. */
export function ring(): () => void {
  const context = new AudioContext();
  const volume = new GainNode(context, { gain: 0.08 });
  volume.connect(context.destination);
  const once = (): void => {
    for (const frequency of hertz) {
      const tone = new OscillatorNode(context, { frequency });
      tone.connect(volume);
      tone.start();
      tone.stop(context.currentTime + cadence.onSeconds);
    }
  };
  once();
  const timer = setInterval(once, cadence.everyMs);
  return () => {
    clearInterval(timer);
    void context.close();
  };
}
