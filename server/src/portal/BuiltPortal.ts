import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { errorCode, errorMessage } from '../core/StartError';
import { parseRelease, type Release } from './release';

export interface Shell {
  html: string;
  /** The files of each of its named chunks. */
  chunks: Record<string, string[]>;
}

/** The built shell and remotes on disk. A package that is built again is live at once, with no restart. */
export class BuiltPortal {
  private readonly known = new Map<string, { modified: number; release: Release | undefined }>();

  constructor(
    private readonly root: string,
    private readonly log: FastifyBaseLogger,
  ) {}

  folderOf(name: string): string {
    return join(this.root, name, 'dist');
  }

  shell(): Shell | undefined {
    const file = (name: string): string => join(this.folderOf('shell'), name);
    if (!existsSync(file('index.html')) || !existsSync(file('chunks.json'))) return undefined;
    return {
      html: readFileSync(file('index.html'), 'utf8'),
      chunks: JSON.parse(readFileSync(file('chunks.json'), 'utf8')),
    };
  }

  releases(): Release[] {
    const names = readdirSync(this.root).filter((name) => name.startsWith('mf-'));
    return names.flatMap((name) => this.releaseOf(name) ?? []);
  }

  /** A remote that is unbuilt or damaged is left out, and costs the others nothing. */
  private releaseOf(name: string): Release | undefined {
    const file = join(this.folderOf(name), 'release.json');
    let modified = 0;
    try {
      modified = statSync(file).mtimeMs;
      if (this.known.get(name)?.modified !== modified) {
        this.known.set(name, { modified, release: parseRelease(name, readFileSync(file, 'utf8')) });
      }
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? ''))
        this.log.warn(`Leaving ${name} out of the registry: ${errorMessage(error)}`);
      this.known.set(name, { modified, release: undefined });
    }
    return this.known.get(name)?.release;
  }
}
