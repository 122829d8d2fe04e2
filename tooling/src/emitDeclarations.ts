import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from './workspace';

/** Writes the `.d.ts` of these files of the workspace, and of what they import, to the same paths in `outDir`. */
export function emitDeclarations(entries: string[], outDir: string, options: object = {}): void {
  const project = join(outDir, 'tsconfig.json');
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, ...options };
  const places = { outDir, rootDir: workspaceRoot, typeRoots: [join(workspaceRoot, 'node_modules/@types')] };
  const files = entries.map((entry) => join(workspaceRoot, entry));
  writeFileSync(
    project,
    JSON.stringify({
      extends: join(workspaceRoot, 'tsconfig.json'),
      compilerOptions: { ...emit, ...places },
      files,
    }),
  );
  const compiler = join(workspaceRoot, 'node_modules/typescript-native/bin/tsc');
  execFileSync(process.execPath, [compiler, '--project', project], { stdio: 'inherit' });
}
