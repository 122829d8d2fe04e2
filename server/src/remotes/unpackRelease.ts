import { faultsInFiles } from './checkFiles';
import { compress, type EncodedFile } from './compress';
import type { Release } from './release';

interface Request {
  release: Release;
  /** By name, in base64. */
  files: Record<string, string>;
  /** Compressing is the slow part, and a check does without it. */
  compresses: boolean;
}

export interface Unpacked {
  faults: string[];
  encoded: EncodedFile[];
}

/** Checks a release's files against their hashes, and encodes them if they pass. It runs in a worker. */
export async function unpackRelease(request: Request): Promise<Unpacked> {
  const files = new Map(
    Object.entries(request.files).map(([file, text]) => [file, Buffer.from(text, 'base64')]),
  );
  const faults = faultsInFiles(request.release, files);
  return { faults, encoded: request.compresses && faults.length === 0 ? await compress(files) : [] };
}
