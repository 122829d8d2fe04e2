// The types of all that the shell hands to remotes. The release check sees only names and the contract's version, so a new
// prop or member must raise that version, or a remote that uses it would pass on a shell that lacks it.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { contractVersion } from '@patchbay/kit/webpack/contractVersion';
import { sharedModules } from '@patchbay/kit/webpack/sharedModules';
import { emitDeclarations } from '../emitDeclarations';
import { workspaceRoot } from '../workspace';

export interface Report {
  contract: string;
  /** The declarations, by the file that has them. */
  files: Map<string, string>;
}

export const reportFile = join(workspaceRoot, 'shared-platform/signatures.generated.txt');

export function currentReport(): Report {
  const entries = Object.keys(sharedModules).flatMap((name) => {
    const [, folder, path = ''] = /^@patchbay\/([\w-]+)(.*)/.exec(name) ?? [];
    if (!folder) return [];
    const { exports } = JSON.parse(readFileSync(join(workspaceRoot, folder, 'package.json'), 'utf8'));
    return join(folder, exports[`.${path}`]);
  });
  const scratch = mkdtempSync(join(tmpdir(), 'patchbay-signatures-'));
  try {
    emitDeclarations(entries, scratch, { removeComments: true });
    const files = new Map<string, string>();
    const read = (module: string): void => {
      const file = [`${module}.d.ts`, `${module}/index.d.ts`].find(existsSync);
      // The API's own types are checked by operation, against the server.
      if (!file || file.includes('.generated') || files.has(relative(scratch, file))) return;
      const text = readFileSync(file, 'utf8');
      files.set(relative(scratch, file), text.replace(/^import .*\n/gm, '').trim());
      for (const [, path = ''] of text.matchAll(/['"](\.[^'"]*)['"]/g)) read(join(dirname(file), path));
    };
    for (const entry of entries) read(join(scratch, entry.replace(/\.ts$/, '')));
    return { contract: contractVersion, files };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export function printReport({ contract, files }: Report): string {
  const parts = [...files].sort().map(([file, text]) => `// ${file}\n${text}\n`);
  return [`Contract ${contract}\n`, ...parts].join('\n');
}

export function parseReport(text: string): Report {
  const [head = '', ...parts] = text.split('\n// ');
  const files = parts
    .map((part) => part.split(/\n(.*)/s))
    .map(([file = '', body = '']) => [file, body.trim()] as const);
  return { contract: head.replace('Contract', '').trim(), files: new Map(files) };
}

/** The lines that are new in `current`, unless its minor version is higher. */
export function unversionedGrowth(recorded: Report, current: Report): string[] {
  const minorOf = ({ contract }: Report): string => contract.replace(/\.\d+$/, '');
  if (minorOf(current).localeCompare(minorOf(recorded), 'en', { numeric: true }) > 0) return [];
  return [...current.files].flatMap(([file, text]) => {
    const known = recorded.files.get(file)?.split('\n') ?? [];
    const isKnown = (line: string): boolean =>
      known.includes(line) && known.splice(known.indexOf(line), 1).length > 0;
    return text.split('\n').flatMap((line) => (isKnown(line) ? [] : `${file}: ${line.trim()}`));
  });
}
