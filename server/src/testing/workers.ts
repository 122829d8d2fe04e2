import { join } from 'node:path';
import { packageRoot } from '../packageRoot';

/** As `bundleForTests.js` writes them. */
export const databaseWorker = join(packageRoot, '.cache/worker.js');
export const fileWorker = join(packageRoot, '.cache/fileWorker.js');
