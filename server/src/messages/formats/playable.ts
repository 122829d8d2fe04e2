import type { Offload } from '../../core/workers/FileWorkers';
import { recordingTask } from './tasks';
import { isTelephoneWav } from './wav';

/** A recording as a switch plays it. One that a switch made needs no worker. */
export async function playable(offload: Offload, file: Buffer): Promise<Buffer> {
  return isTelephoneWav(file) ? file : offload.run(recordingTask, file);
}
