import { fileURLToPath } from 'node:url';

/** The server package's folder. This file and the bundle in `dist/` both sit one level below it. */
export const packageRoot = fileURLToPath(new URL('..', import.meta.url));
