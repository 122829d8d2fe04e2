import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const serveDemo = ['tooling/bin/patchbay.js', 'serve', '--demo'];

/** What `prepareDemo` leaves: a copy of the build, which no test builds again, and the demo's data. */
export const frozenBuild = join(root, '.cache/e2e/build');
export const seededDemo = join(root, '.cache/e2e/demo');
export const serveFrozenDemo = [join(frozenBuild, 'tooling/bin/patchbay.js'), 'serve', '--demo'];

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The built demo as a process of its own, with a new data folder. */
export class Portal {
  readonly url: string;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'patchbay-e2e-'));
  /** Nothing of the caller's own settings, which could point at a real database. */
  readonly env: Record<string, string | undefined>;
  /** All that it has logged, over every start. */
  output = '';
  private process: ChildProcess | undefined;

  private constructor(
    port: number,
    private readonly args: string[],
    settings: Record<string, string>,
  ) {
    this.url = `http://127.0.0.1:${port}`;
    this.env = { PATH: process.env.PATH, PORT: String(port), PATCHBAY_DATA_DIR: this.dataDir, ...settings };
  }

  static async start(args = serveDemo, settings: Record<string, string> = {}): Promise<Portal> {
    const portal = new Portal(await freePort(), args, settings);
    await portal.run();
    return portal;
  }

  /** Starts on a copy of the seeded demo. */
  static async demo(settings: Record<string, string> = {}, args = serveFrozenDemo): Promise<Portal> {
    const portal = new Portal(await freePort(), args, settings);
    cpSync(seededDemo, portal.dataDir, { recursive: true });
    await portal.run();
    return portal;
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  run(): Promise<void> {
    const child = spawn(process.execPath, this.args, {
      cwd: root,
      env: this.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = child;
    return new Promise((resolve, reject) => {
      child.stdout.on('data', (output) => {
        this.output += output;
        if (String(output).includes('Patchbay is running')) resolve();
      });
      child.on('exit', (code) => reject(new Error(`The portal stopped with ${code} before it was ready.`)));
    });
  }

  /** Resolves to its exit code, which is null if the signal killed it. */
  async signal(name: 'SIGTERM' | 'SIGKILL'): Promise<number | null> {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    child.kill(name);
    await once(child, 'exit');
    return child.exitCode;
  }

  async discard(): Promise<void> {
    await this.signal('SIGTERM');
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
