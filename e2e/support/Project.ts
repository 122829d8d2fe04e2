import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, root } from './Portal';

/** A team's terminal, in an empty folder that knows nothing of this checkout. */
export class Project {
  readonly parent = mkdtempSync(join(tmpdir(), 'patchbay-team-'));
  readonly folder: string;
  private readonly env: NodeJS.ProcessEnv;

  constructor(name: string, settings: Record<string, string>) {
    this.folder = join(this.parent, name);
    // The machine's own settings for npm stay. Those that `npm run` adds for this checkout go.
    const own = Object.entries(process.env).filter(
      ([key, value]) =>
        !/^(PATCHBAY_|NODE_OPTIONS|npm_(?!config_)|npm_config_ignore)/.test(key) &&
        !value?.includes(root.slice(0, -1)),
    );
    const PATH = process.env
      .PATH!.split(delimiter)
      .filter((each) => !each.startsWith(root))
      .join(delimiter);
    this.env = { ...Object.fromEntries(own), PATH, ...settings };
  }

  /** Resolves to what it printed. If it fails, the error's message has that and what it complained of. */
  async run(command: string, cwd = this.folder): Promise<string> {
    const { stdout } = await promisify(execFile)('sh', ['-c', command], { cwd, env: this.env }).catch(
      (error) => {
        throw new Error(`${error.message}${error.stdout}`);
      },
    );
    return stdout;
  }

  /** Runs a development server for as long as `work` takes. */
  async whileServing(command: string, work: (url: string) => Promise<void>): Promise<void> {
    const PORT = String(await freePort());
    const env = { ...this.env, PORT };
    const child = spawn('sh', ['-c', command], {
      cwd: this.folder,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const closed = once(child, 'close');
    try {
      await new Promise((resolve, reject) => {
        child.stdout.on(
          'data',
          (output) => String(output).includes('Patchbay is running') && resolve(output),
        );
        closed.then(() => reject(new Error(`"${command}" stopped before it was ready.`)));
      });
      await work(`http://127.0.0.1:${PORT}`);
    } finally {
      // As Ctrl-C does, to npm and all that it started.
      if (child.exitCode === null) process.kill(-child.pid!, 'SIGINT');
      await closed;
    }
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  write(file: string, content: string): void {
    writeFileSync(join(this.folder, file), content);
  }

  edit(file: string, from: string | RegExp, to: string): void {
    this.write(file, this.read(file).replace(from, to));
  }

  discard(): void {
    rmSync(this.parent, { recursive: true });
  }
}
