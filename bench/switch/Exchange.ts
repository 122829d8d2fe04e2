import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../e2e/support/Portal';
import { placeCalls, type Traffic } from '../../e2e/telephony/support/sipp';
import { readLinks } from '../../switch/src/asterisk/links';
import { Manager } from '../../switch/src/asterisk/Manager';
import { defaultTrunk } from '../../switch/src/asterisk/Trunks';
import { journalName } from '../../switch/src/outbox/journalLines';
import type { Installation } from '../api/installation';

export const carrierAddress = '127.0.0.2';
export const outsideNumber = '+12125550170';

const staticDialplan = `[from-line]\nexten => _[+0-9].,1,Dial(PJSIP/\${EXTEN}@${defaultTrunk})\n`;

/** The built switch, with SIPp as a carrier that answers every call. */
export class Exchange {
  /** The most that any of its agents has had resident. */
  peakMegabytes = 0;
  private readonly dataDir = mkdtempSync(join(tmpdir(), 'patchbay-bench-switch-'));
  private agent: ChildProcess | undefined;
  private isStatic = false;
  private readonly carrier = spawn('sipp', ['-sn', 'uas', '-i', carrierAddress, '-p', '5060', '-nostdin'], {
    stdio: 'ignore',
  });

  constructor(readonly portal: Installation) {}

  get folder(): string {
    return join(this.dataDir, 'switch');
  }

  /** Resolves once these accounts can call. An agent that finds Asterisk running gives it Patchbay's dialplan again. */
  async start(accounts: Traffic['accounts']): Promise<void> {
    this.isStatic = false;
    const env = {
      PATH: process.env.PATH,
      PATCHBAY_ASTERISK_ROOT: process.env.PATCHBAY_ASTERISK_ROOT,
      PATCHBAY_URL: this.portal.server.url,
      PATCHBAY_SWITCH_TOKEN: this.portal.tokens.switch,
      PATCHBAY_DATA_DIR: this.dataDir,
      PATCHBAY_SIP_LISTEN: '127.0.0.1',
      PATCHBAY_TRUNK: `sip:${carrierAddress}`,
    };
    const agent = (this.agent = spawn(process.execPath, ['tooling/bin/patchbay.js', 'switch'], {
      cwd: root,
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    }));
    // From an address of its own, since a login that Asterisk does not have yet counts as a guess.
    const probe = { accounts, to: outsideNumber, perSecond: 1, calls: 1, from: '127.0.0.9' };
    do {
      if (agent.exitCode !== null) throw new Error('The switch stopped before it was ready.');
      await sleep(1000);
    } while (!(await placeCalls(probe))[200]);
  }

  /** Resolves once the portal has every event so far. */
  async delivered(): Promise<void> {
    const journal = join(this.folder, journalName);
    const isWaiting = (): boolean =>
      existsSync(`${journal}.old`) ||
      Number(readFileSync(`${journal}.cursor`, 'utf8')) <
        (statSync(journal, { throwIfNoEntry: false })?.size ?? 0);
    do await sleep(500);
    while (isWaiting());
  }

  /** Leaves the same Asterisk alone, with one line of dialplan. */
  async goStatic(): Promise<void> {
    await this.signal('SIGUSR2');
    this.isStatic = true;
    writeFileSync(join(this.folder, 'etc/extensions.conf'), staticDialplan);
    const { managerPort, secret } = await readLinks(this.folder);
    const manager = new Manager(managerPort, secret);
    await manager.connect();
    await manager.send({ Action: 'Reload', Module: 'pbx_config.so' }).finally(() => manager.close());
  }

  async stop(): Promise<void> {
    this.carrier.kill('SIGKILL');
    await this.signal('SIGTERM');
    if (this.isStatic)
      process.kill(Number(readFileSync(join(this.folder, 'asterisk.pid'), 'utf8')), 'SIGKILL');
    rmSync(this.dataDir, { recursive: true });
  }

  private async signal(name: NodeJS.Signals): Promise<void> {
    const { agent } = this;
    if (agent?.exitCode !== null) return;
    const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${agent.pid}/status`, 'utf8')) ?? [];
    this.peakMegabytes = Math.max(this.peakMegabytes, (Number(kilobytes) * 1024) / 1e6);
    agent.kill(name);
    await once(agent, 'exit');
  }
}
