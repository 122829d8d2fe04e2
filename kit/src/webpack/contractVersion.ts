import { createRequire } from 'node:module';
import { join } from 'node:path';
import { readManifest } from '../project/manifest';

const entry = createRequire(import.meta.url).resolve('@patchbay/shared-platform');

export const contractVersion = readManifest(join(entry, '../..')).version;
