import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

/** The part of Emscripten's file system that PGlite does not publish types for. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

/**
 * Opens PGlite so that a commit has reached the disk when it returns. As shipped it never calls fsync: it
 * starts with `-F`, its fdatasync is a stub, and its file system has no fsync operation.
 */
export async function openDurably(dataDir: string): Promise<PGlite> {
  const startParams = PGlite.defaultStartParams.filter((param) => param !== '-F');
  const db = await PGlite.create({
    dataDir,
    extensions: { pg_trgm },
    startParams: [...startParams, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  });

  const files = db.Module.NODEFS as unknown as NodeFileSystem;
  files.stream_ops.fsync = (stream) => {
    // Emscripten keeps no descriptor for a directory.
    if (stream.nfd === undefined) syncPath(files.realPath(stream.node));
    else fs.fsyncSync(stream.nfd);
    return 0;
  };
  return db;
}

export function syncPath(path: string): void {
  // Windows cannot flush through a descriptor that was opened for reading.
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
