import type { Tx } from '../core/database/Database';
import { saveFile } from '../core/files/files';
import { invalid } from '../core/http/Problem';
import { wavSeconds, wavType } from '../messages/formats/wav';

/** Keeps a prompt or music, as a switch plays it, and returns its file's id. */
export function saveSound(tx: Tx, customerId: string, content: Buffer, mostSeconds: number): Promise<string> {
  const seconds = wavSeconds(content);
  if (!seconds) throw invalid({ file: 'The recording has no sound in it.' });
  if (Math.round(seconds) > mostSeconds)
    throw invalid({ file: `It may last ${mostSeconds} seconds, and this lasts ${Math.round(seconds)}.` });
  return saveFile(tx, { customerId, contentType: wavType, content });
}
