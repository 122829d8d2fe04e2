import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Gate } from '../Gate';

const timeLimitMs = 20_000;
const threads = new Gate(4);
/** Many callers may wait for one greeting, and must leave the other threads to other recordings. */
const recordings = new Gate(1);

/** The format chunk of what Asterisk records and plays: 8 kHz, 16 bits, one channel. The samples follow. */
const telephoneFormat = Buffer.from('666d74201000000001000100401f0000803e00000200100064617461', 'hex');

/** Any WAV file as the only kind that Asterisk plays. A thread converts it, because calls wait for this one. */
export async function toTelephoneAudio(id: string, file: Buffer): Promise<Uint8Array> {
  const isReady = file.subarray(12, 40).equals(telephoneFormat) && file.length >= 44;
  if (isReady && file.readUInt32LE(40) === file.length - 44) return file;
  return recordings.pass(id, () => threads.pass('', () => convert(file)));
}

async function convert(file: Buffer): Promise<Uint8Array> {
  const worker = new Worker(new URL('audioWorker.js', import.meta.url), {
    workerData: file,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  try {
    const [audio] = await once(worker, 'message', { signal: AbortSignal.timeout(timeLimitMs) });
    return audio;
  } finally {
    await worker.terminate();
  }
}
