import { Type } from 'typebox';
import type { Config, TranscriptionServer } from '../../core/config';
import type { StoredFile } from '../../core/files/files';
import { Problem } from '../../core/http/Problem';
import { matcher } from '../../core/http/validation';

/** Turns a recording into words. It throws if it could not, and may be asked again. */
export type Transcriber = (audio: StoredFile, signal: AbortSignal) => Promise<string>;

/** An hour of speech has fewer. A model that has lost its place can repeat itself for much longer. */
const longestTranscript = 60_000;

const isTranscription = matcher<{ text: string }>(
  Type.Object({ text: Type.String({ maxLength: longestTranscript }) }),
);

const simulated: Transcriber = async () =>
  'The demo simulates transcription, so these are not the words that were said.';

export function transcriberFor({
  transcription,
  demo,
}: Pick<Config, 'transcription' | 'demo'>): Transcriber | undefined {
  if (transcription) return (audio, signal) => transcribeAt(transcription, audio, signal);
  return demo ? simulated : undefined;
}

async function transcribeAt(
  { url, key, model }: TranscriptionServer,
  audio: StoredFile,
  signal: AbortSignal,
): Promise<string> {
  const form = new FormData();
  // The name tells the server the format, and nothing of the caller.
  form.set('file', new Blob([new Uint8Array(audio.content)], { type: audio.contentType }), 'voicemail.wav');
  form.set('model', model);
  form.set('response_format', 'json');
  const response = await fetch(`${url}/audio/transcriptions`, {
    method: 'POST',
    body: form,
    signal,
    // The audio goes to the server that the operator named, and to no other.
    redirect: 'manual',
    headers: key ? { authorization: `Bearer ${key}` } : {},
  }).catch(() => {
    throw new Problem(502, 'The transcription server cannot be reached.');
  });

  const answer: unknown = await response.json().catch(() => undefined);
  if (!response.ok) throw new Problem(502, `The transcription server answered ${response.status}.`);
  if (!isTranscription(answer)) throw new Problem(502, "The transcription server's answer cannot be read.");
  return answer.text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
