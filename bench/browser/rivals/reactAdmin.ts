import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../e2e/support/Portal';
import type { Build } from '../front';
import type { Site } from '../site';

const folder = join(root, 'bench/browser/rivals/react-admin');

/** Installs the app's own packages, and builds it with Vite, as react-admin's template does. */
export function buildReactAdmin(): Build {
  for (const command of ['npm install --include=dev --no-audit --no-fund --silent', 'npm run --silent build'])
    execSync(command, { cwd: folder, stdio: 'inherit' });
  return {
    assets: join(folder, 'dist/assets'),
    pages: { '/': readFileSync(join(folder, 'dist/index.html'), 'utf8') },
  };
}

export function reactAdminAt(url: string): Site {
  return { url, signInPath: '/#/login', listPath: '/#/customers' };
}
