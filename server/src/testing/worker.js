// The embedded database's worker, run from source so that tests need no build.
import { register } from 'tsx/esm/api';

register();
await import('../core/database/embedded/worker.ts');
