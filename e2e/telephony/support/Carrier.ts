import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { mainFile, writeConfiguration } from '../../../switch/src/asterisk/configuration';
import { section } from '../../../switch/src/asterisk/ini';
import { Manager } from '../../../switch/src/asterisk/Manager';
import { findProgram } from '../../../switch/src/asterisk/program';

/** What an outside party says. */
export const outsideTone = 1000;

/** Outside numbers, by what `carrier.conf` has them do. */
export const outside = {
  answers: '+12125550170',
  alsoAnswers: '+12125550179',
  busy: '+12125550171',
  ringsOn: '+12125550172',
  confirms: '+12125550173',
  fax: '+12125550175',
  listens: '+12125550176',
};

const accounts = ['reseller', 'rival'] as const;
type Account = (typeof accounts)[number];

/** A second Asterisk at the far end of the trunk, which places calls to us and takes ours. */
export class Carrier {
  static addressOf(account: Account): string {
    return `sip:${account}:trunk;secret@127.0.0.2`;
  }

  readonly folder = mkdtempSync(join(tmpdir(), 'patchbay-carrier-'));
  /** The calls that it has been handed, as "from > to", with whatever else is unusual about one. */
  readonly calls: string[] = [];
  readonly refused: string[] = [];
  /** How each fax that it has sent or received went, such as "SUCCESS T38". */
  readonly faxes: string[] = [];
  private readonly endings: string[] = [];
  private isAnswered = false;
  private readonly manager = new Manager(5138, 'carrier');
  private process: ChildProcess | undefined;

  async start(): Promise<void> {
    const { folder } = this;
    const program = findProgram(process.env.PATCHBAY_ASTERISK_ROOT, process.env.PATH);
    const file = (name: string) => join(folder, 'etc', `${name}.conf`);
    mkdirSync(join(folder, 'etc'));
    const links = { name: 'carrier', secret: 'carrier', managerPort: 5138, agentPort: 0 };
    writeConfiguration({ folder, listen: { host: '127.0.0.2', port: 5060 } }, program, links);

    appendFileSync(
      file('modules'),
      ['app_senddtmf', 'func_groupcount'].map((name) => `load = ${name}.so\n`).join(''),
    );
    appendFileSync(file('manager'), 'read = system,user\n');
    writeFileSync(file('rtp'), section('general', { rtpstart: 21_000, rtpend: 22_000 }));
    writeFileSync(file('udptl'), section('general', { udptlstart: 6000, udptlend: 6999 }));
    writeFileSync(
      file('extensions'),
      `[globals]\nASTSPOOLDIR = ${folder}\n${readFileSync(new URL('carrier.conf', import.meta.url))}`,
    );
    // Its accounts all come from one address, so it knows them by their logins.
    appendFileSync(
      file('pjsip'),
      section('global', { type: 'global', endpoint_identifier_order: 'auth_username' }),
    );
    for (const username of accounts)
      appendFileSync(
        file('pjsip'),
        section(username, {
          type: 'endpoint',
          context: 'from-portal',
          allow: '!all,ulaw',
          aors: username,
          auth: username,
          identify_by: 'auth_username',
          trust_id_inbound: true,
          direct_media: false,
          t38_udptl: true,
        }) +
          section(username, { type: 'aor', max_contacts: 1, remove_existing: true }) +
          section(username, { type: 'auth', username, password: 'trunk;secret' }),
      );

    const [command, ...args] = program.command;
    this.process = spawn(command, [...args, '-f', '-C', mainFile(folder)], { stdio: 'ignore' });
    await expect(() => this.manager.connect()).toPass({ timeout: 30_000, intervals: [100] });
    this.manager.on('event', ({ UserEvent, From, To, Status, Account, Privacy, Code }) => {
      const notes = [Privacy === 'id' ? ' withheld' : '', Account === 'reseller' ? '' : ` by ${Account}`];
      if (UserEvent === 'Called') this.calls.push(`${From} > ${To}${notes.join('')}`);
      if (UserEvent === 'Refused') this.refused.push(`${Code} ${From}`);
      if (UserEvent === 'Faxed') this.faxes.push(Status);
      if (UserEvent === 'Answered') this.isAnswered = true;
      if (UserEvent === 'Ended') this.endings.push(Status);
    });
  }

  /** It can call us only once the switch has signed in to it. */
  async contactOf(account: Account): Promise<string | undefined> {
    return (await this.manager.list('PJSIPShowContacts')).find(({ Endpoint }) => Endpoint === account)?.Uri;
  }

  /** Makes a number an account's own. */
  async sell(number: string, account: Account = 'reseller'): Promise<void> {
    await this.manager.send({ Action: 'Setvar', Variable: `OWNER_+${number}`, Value: account });
  }

  /** How many calls are going on. */
  async callsUp(): Promise<number> {
    return (await this.manager.list('CoreShowChannels')).filter(({ Channel }) => Channel.startsWith('PJSIP/'))
      .length;
  }

  /** The ports that its calls send their audio to. */
  async audioPorts(): Promise<number[]> {
    const calls = (await this.manager.list('CoreShowChannels')).filter(({ Channel }) =>
      Channel.startsWith('PJSIP/'),
    );
    const addresses = await Promise.all(
      calls.map(({ Channel }) => this.manager.variable(Channel, 'CHANNEL(rtp,dest)')),
    );
    return addresses.map((address) => Number(address.split(':')[1]));
  }

  /** Once answered, the caller speaks, or sends `outgoing.tif` from the folder. */
  async call(number: string, { from = '+13125550142', context = 'answered' } = {}): Promise<void> {
    this.isAnswered = false;
    this.endings.length = 0;
    await this.manager.send({
      Action: 'Originate',
      Channel: `Local/+${number}@to-portal/n`,
      CallerID: `"ADA & CO" <${from}>`,
      Context: context,
      Exten: 's',
      Priority: '1',
      Timeout: '80000',
      Async: 'true',
    });
  }

  /** A phone is told that its answer has arrived before a busy switch has connected it to the caller. */
  async untilAnswered(): Promise<void> {
    await expect.poll(() => this.isAnswered, { intervals: [50] }).toBe(true);
  }

  /** Presses keys on the call that it has placed from this number. */
  async press(from: string, keys: string): Promise<void> {
    for (const Digit of keys) {
      await this.manager.send({
        Action: 'PlayDTMF',
        Channel: await this.channelFrom(from),
        Digit,
        Duration: '100',
      });
      await sleep(300);
    }
  }

  /** How the call that it placed went: ANSWER, BUSY and so on. */
  async ending(): Promise<string> {
    await expect.poll(() => this.endings.length, { intervals: [100], timeout: 60_000 }).toBe(1);
    return this.endings[0];
  }

  /** How long the number that listens was spoken to. */
  secondsHeard(): number {
    const bytesPerSecond = 16_000;
    return (statSync(join(this.folder, 'heard.wav'), { throwIfNoEntry: false })?.size ?? 0) / bytesPerSecond;
  }

  async hangUp(): Promise<void> {
    for (const { Channel } of await this.manager.list('CoreShowChannels'))
      await this.manager.send({ Action: 'Hangup', Channel }).catch(() => undefined);
    await expect.poll(() => this.manager.list('CoreShowChannels'), { intervals: [50] }).toEqual([]);
  }

  async stop(): Promise<void> {
    this.manager.close();
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async channelFrom(from: string): Promise<string> {
    const channels = await this.manager.list('CoreShowChannels');
    return channels.find(
      ({ Channel, ConnectedLineNum }) => Channel.startsWith('PJSIP/') && ConnectedLineNum === from,
    ).Channel;
  }
}
