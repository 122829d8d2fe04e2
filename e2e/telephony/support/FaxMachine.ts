import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { mainFile, writeConfiguration } from '../../../switch/src/asterisk/configuration';
import { section } from '../../../switch/src/asterisk/ini';
import { Manager } from '../../../switch/src/asterisk/Manager';
import { findProgram } from '../../../switch/src/asterisk/program';
import type { Account } from './Phone';

/** A page of an inch, which is soon sent. */
export function writeShortFax(file: string): void {
  const page = '/Courier 30 selectfont 100 20 moveto (Hello) show showpage';
  const options = '-q -dBATCH -dNOPAUSE -sDEVICE=tiffg4 -r204x98 -g1728x98'.split(' ');
  execFileSync('gs', [...options, `-sOutputFile=${file}`, '-c', page]);
}

/** A third Asterisk, as a fax machine on an adapter that takes T.38 where it is offered. */
export class FaxMachine {
  /** How each fax went, such as "sent SUCCESS T38". */
  readonly faxes: string[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), 'patchbay-fax-'));
  private readonly manager = new Manager(5139, 'machine');
  private process: ChildProcess | undefined;

  async start({ server, username, password }: Account): Promise<void> {
    const { folder } = this;
    const program = findProgram(process.env.PATCHBAY_ASTERISK_ROOT, process.env.PATH);
    const file = (name: string) => join(folder, 'etc', `${name}.conf`);
    mkdirSync(join(folder, 'etc'));
    const links = { name: 'machine', secret: 'machine', managerPort: 5139, agentPort: 0 };
    writeConfiguration({ folder, listen: { host: '127.0.0.3', port: 5060 } }, program, links);
    writeShortFax(join(folder, 'outgoing.tif'));

    writeFileSync(file('logger'), section('logfiles', { 'fax.log': 'fax' }));
    writeFileSync(file('rtp'), section('general', { rtpstart: 23_000, rtpend: 24_000 }));
    writeFileSync(file('udptl'), section('general', { udptlstart: 7000, udptlend: 7999 }));
    writeFileSync(
      file('extensions'),
      `[globals]\nASTSPOOLDIR = ${folder}\n${readFileSync(new URL('machine.conf', import.meta.url))}`,
    );
    const signedIn = { outbound_auth: 'line' };
    appendFileSync(
      file('pjsip'),
      [
        { type: 'auth', username, password },
        { type: 'aor', contact: `sip:${server}` },
        { type: 'identify', endpoint: 'line', match: '127.0.0.1' },
        {
          type: 'endpoint',
          ...signedIn,
          context: 'receive',
          allow: '!all,ulaw',
          aors: 'line',
          from_user: username,
          t38_udptl: true,
        },
        {
          type: 'registration',
          ...signedIn,
          server_uri: `sip:${server}`,
          client_uri: `sip:${username}@${server}`,
          retry_interval: 1,
          max_retries: 100,
          auth_rejection_permanent: false,
          max_random_initial_delay: 0,
        },
      ]
        .map((fields) => section('line', fields))
        .join(''),
    );

    const [command, ...args] = program.command;
    this.process = spawn(command, [...args, '-f', '-C', mainFile(folder)], { stdio: 'ignore' });
    await expect(() => this.manager.connect()).toPass({ timeout: 30_000, intervals: [100] });
    this.manager.on('event', ({ UserEvent, Status }) => UserEvent === 'Faxed' && this.faxes.push(Status));
  }

  async send(number: string): Promise<void> {
    await this.manager.send({
      Action: 'Originate',
      Channel: `PJSIP/${number}@line`,
      Context: 'send',
      Exten: 's',
      Priority: '1',
      Async: 'true',
    });
  }

  /** Whether each receiver that it has sent to, or it itself as one, offered error correction. */
  offersOfEcm(): boolean[] {
    const log = readFileSync(join(this.folder, 'fax.log'), 'utf8');
    return [...log.matchAll(/DIS:[^]*?Error correction mode \(ECM\): (.*)/g)].map(([, offer]) =>
      offer.startsWith('ECM'),
    );
  }

  async stop(): Promise<void> {
    this.manager.close();
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
