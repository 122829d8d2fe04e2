import { useEffect, useState } from 'react';

export interface Recorder {
  state: 'idle' | 'recording' | 'refused';
  /** The last recording, with an address at which to hear it. */
  take?: { sound: Blob; url: string };
  start: () => void;
  stop: () => void;
}

/** The microphone is let go when it stops, at the time limit, and when its screen closes. */
export function useRecorder(maxSeconds: number): Recorder {
  const [state, setState] = useState<Recorder['state']>('idle');
  const [take, setTake] = useState<Recorder['take']>();

  useEffect(() => {
    if (state !== 'recording') return;
    let isWanted = true;
    const opening = (async () => {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      if (!isWanted) return stream;
      const recorder = new MediaRecorder(stream);
      recorder.addEventListener('dataavailable', ({ data }) =>
        setTake({ sound: data, url: URL.createObjectURL(data) }),
      );
      recorder.start();
      return stream;
    })().catch(() => setState('refused'));
    const limit = setTimeout(() => setState('idle'), (maxSeconds - 1) * 1000);
    return () => {
      isWanted = false;
      clearTimeout(limit);
      // A recorder ends with its tracks.
      void opening.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [state, maxSeconds]);
  useEffect(() => () => take && URL.revokeObjectURL(take.url), [take]);

  return {
    state,
    take: state === 'recording' ? undefined : take,
    start: () => setState('recording'),
    stop: () => setState('idle'),
  };
}
