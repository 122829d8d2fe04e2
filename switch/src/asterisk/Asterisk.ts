import { spawn, type ChildProcess } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from '../Agent';
import { readIfThere } from '../files';
import { messageOf, SwitchError } from '../SwitchError';
import { mainFile } from './configuration';

const patienceMs = 30_000;

/** The Asterisk process. It outlives an agent that crashes or is replaced, so that calls and 911 go on, and the next agent adopts it. */
export class Asterisk {
  private pid: number | undefined;
  /** Unless an earlier agent started it. */
  private child: ChildProcess | undefined;

  constructor(private readonly agent: Agent) {
    this.pid = Number(readIfThere(join(agent.settings.folder, 'asterisk.pid'))) || undefined;
  }

  /** One that an earlier agent left running keeps its calls, and reads its configuration again if that has changed. */
  async startOrAdopt(changedFiles: string[]): Promise<void> {
    const { manager } = this.agent;
    // It reads these only as it starts.
    if (changedFiles.includes('sorcery') || changedFiles.includes('modules')) await this.stop();
    const isAdopted = this.isAlive();
    try {
      await this.keepRunning();
      for (const Module of isAdopted ? readersOf(changedFiles) : [])
        await manager.send({ Action: 'Reload', Module });
    } catch (error) {
      if (isAdopted) manager.close();
      else await this.stop();
      throw error;
    }
  }

  /** Starts it unless it runs, and connects to it unless connected. */
  async keepRunning(): Promise<void> {
    const { manager, settings, stopping } = this.agent;
    if (manager.isConnected) return;
    if (!this.isAlive()) await this.start();

    const deadline = Date.now() + patienceMs;
    while (!stopping.aborted) {
      try {
        return await manager.connect();
      } catch (error) {
        const logFile = join(settings.folder, 'asterisk.log');
        if (!this.isAlive()) throw new SwitchError(`Asterisk has stopped. ${logFile} may say why.`);
        if (Date.now() > deadline)
          throw new SwitchError(`Asterisk does not answer: ${messageOf(error)}. See ${logFile}.`);
        await sleep(100);
      }
    }
  }

  async stop(): Promise<void> {
    this.agent.manager.close();
    if (!this.pid || !this.isAlive()) return;
    process.kill(this.pid, 'SIGTERM');
    const deadline = Date.now() + patienceMs;
    while (this.isAlive() && Date.now() < deadline) await sleep(50);
    if (this.isAlive()) process.kill(this.pid, 'SIGKILL');
  }

  private isAlive(): boolean {
    // The command line of a process that is only just starting reads as empty.
    if (this.child) return this.child.exitCode === null && this.child.signalCode === null;
    if (!this.pid) return false;
    // After a reboot the number in the pid file may be some other program's.
    try {
      return (
        readIfThere(`/proc/${this.pid}/cmdline`)?.includes(mainFile(this.agent.settings.folder)) ?? false
      );
    } catch {
      return false;
    }
  }

  private async start(): Promise<void> {
    const { settings, program, journal } = this.agent;
    await checkPort(settings.listen);
    const at = new Date().toISOString();
    journal.note({ id: `started:${process.pid}:${at}`, type: 'switch.started', at });

    const [command, ...args] = program.command;
    const child = spawn(command, [...args, '-f', '-C', mainFile(settings.folder)], {
      detached: true,
      stdio: 'ignore',
    });
    await once(child, 'spawn');
    child.unref();
    this.child = child;
    this.pid = child.pid;
  }
}

const readers: Partial<Record<string, string>> = { extensions: 'pbx_config.so', acl: 'acl' };

/** An empty name stands for all modules, which with many accounts holds up calls. */
function readersOf(files: string[]): string[] {
  const named = files.map((file) => readers[file] ?? '');
  return named.includes('') ? [''] : named;
}

/** Asterisk would start without its port, and hear nothing. */
async function checkPort({ host, port }: { host: string; port: number }): Promise<void> {
  const probe = createSocket('udp4').bind(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new SwitchError(`Cannot listen on ${host}:${port} (${messageOf(error)}). Set PATCHBAY_SIP_LISTEN.`);
  } finally {
    probe.close();
  }
}
