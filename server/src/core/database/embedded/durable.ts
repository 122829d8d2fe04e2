import fs from 'node:fs';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

type PostgresMod = PGlite['Module'];

/** The part of Emscripten's file system that PGlite does not publish types for. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

/**
 * Opens PGlite so that a commit has reached the disk when it returns. As shipped it never calls fsync: it
 * starts with `-F`, its fdatasync is a stub, and its file system has no fsync operation.
 */
export function openDurably(dataDir: string): Promise<PGlite> {
  const startParams = PGlite.defaultStartParams.filter((param) => param !== '-F');
  return PGlite.create({
    dataDir,
    extensions: { pg_trgm, fsync },
    startParams: [...startParams, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  });
}

/** An extension gets in before PostgreSQL starts, so what recovery writes after a crash is flushed too. */
const fsync: Extension = {
  name: 'fsync',
  setup: async (_db, options: Partial<PostgresMod>) => ({
    emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] },
  }),
};

function addFsync(module: PostgresMod): void {
  const files = module.NODEFS as unknown as NodeFileSystem;
  files.stream_ops.fsync = (stream) => {
    // Emscripten keeps no descriptor for a directory.
    if (stream.nfd === undefined) syncPath(files.realPath(stream.node));
    else fs.fsyncSync(stream.nfd);
    return 0;
  };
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
