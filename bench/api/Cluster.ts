import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../e2e/support/Portal';

const run = promisify(execFile);
const isRoot = process.getuid?.() === 0;

/** Enough memory that both databases are read from it. */
const settings = { shared_buffers: '2GB', maintenance_work_mem: '256MB', max_wal_size: '4GB' };

/** A PostgreSQL of the benchmark's own, in a folder that may be left from an earlier run. */
export class Cluster {
  private readonly password = randomUUID();

  private constructor(
    private readonly folder: string,
    private readonly port: number,
  ) {}

  static async start(folder: string): Promise<Cluster> {
    const cluster = new Cluster(folder, await freePort());
    const isNew = !existsSync(join(folder, 'data'));
    if (isNew) await cluster.create();
    const options = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
    const listening = `-h 127.0.0.1 -p ${cluster.port} -k '${folder}'`;
    await cluster.program(
      'pg_ctl',
      'start',
      '--silent',
      '-D',
      'data',
      '--log',
      'log',
      '-o',
      [listening, ...options].join(' '),
    );
    // Hosted databases give no superuser, so the servers get none either.
    await cluster.administer(
      `${isNew ? 'create' : 'alter'} role patchbay login createrole password '${cluster.password}'`,
    );
    return cluster;
  }

  urlOf(database: string): string {
    return `postgres://patchbay:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  /** For a process that has a network of its own. */
  socketUrlOf(database: string): string {
    return `postgres://patchbay@localhost:${this.port}/${database}?host=${encodeURIComponent(this.folder)}`;
  }

  /** Runs a statement as the superuser, and gives what it printed. */
  administer(statement: string): Promise<string> {
    const connection = ['--host', this.folder, '--port', String(this.port), '--username', 'postgres'];
    return this.program(
      'psql',
      '--no-psqlrc',
      '--tuples-only',
      '--no-align',
      ...connection,
      '--command',
      statement,
    );
  }

  async stop(): Promise<void> {
    await this.program('pg_ctl', 'stop', '--silent', '-D', 'data', '--mode', 'fast', '--timeout', '600');
  }

  private async create(): Promise<void> {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    if (isRoot) await run('chown', ['postgres', this.folder]);
    const locale = ['--encoding', 'UTF8', '--locale', 'C.UTF-8'];
    const access = ['--username', 'postgres', '--auth-local', 'trust', '--auth-host', 'scram-sha-256'];
    await this.program('initdb', '-D', 'data', '--no-sync', ...locale, ...access);
  }

  /** PostgreSQL refuses to run as root. */
  private async program(name: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.folder };
    const { stdout } = await (isRoot
      ? run('runuser', ['-u', 'postgres', '--', pathOf(name), ...args], options)
      : run(pathOf(name), args, options));
    return stdout.trim();
  }
}

/** Debian keeps the server's programs off the PATH. */
function pathOf(program: string): string {
  const versions = '/usr/lib/postgresql';
  const latest = existsSync(versions) && Math.max(...readdirSync(versions).map(Number));
  return latest ? join(versions, String(latest), 'bin', program) : program;
}
