import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { hasPrompt, promptSamples, samplesIn } from './prompts';
import { secondsOfTone, toneWav } from './tones';

export interface Account {
  server: string;
  username: string;
  password: string;
  /** It then uses TLS, and takes no call without SRTP. */
  isEncrypted?: boolean;
}

let phonesMade = 0;

/** A baresip softphone, which says one tone and keeps what it hears. */
export class Phone {
  private readonly folder = mkdtempSync(join(tmpdir(), 'patchbay-phone-'));
  private readonly events: Record<string, string>[] = [];
  private readonly process: ChildProcess;
  private readonly controlPort = 4400 + ++phonesMade;
  private control: Socket | undefined;
  private callId = '';
  /** What it has printed, which includes the SIP that it has sent and received. */
  output = '';

  private constructor(
    readonly account: Account,
    readonly tone: number,
  ) {
    const { folder } = this;
    writeFileSync(join(folder, 'voice.wav'), toneWav(tone, 90));
    const modules = ['g711', 'aufile', 'aubridge', 'sndfile', 'srtp'].map((name) => `module ${name}.so`);
    const applications = ['menu', 'ctrl_tcp'].map((name) => `module_app ${name}.so`);
    const settings = [
      // Above the ports of the carrier's and the fax machine's Asterisk.
      `sip_listen 127.0.0.1:${5200 + 2 * phonesMade}`,
      'net_interface 127.0.0.1',
      'rtp_ports 30000-31000',
      `audio_source aufile,${folder}/voice.wav`,
      'audio_player aubridge,nowhere',
      'audio_alert aubridge,nowhere',
      `snd_path ${folder}`,
      `ctrl_tcp_listen 127.0.0.1:${this.controlPort}`,
      'module_path /usr/lib/baresip/modules',
    ];
    writeFileSync(join(folder, 'config'), [...settings, ...modules, ...applications, ''].join('\n'));
    this.process = spawn('stdbuf', ['-oL', 'baresip', '-s', '-f', folder], {
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream?.on('data', (text) => (this.output += text));
  }

  /** It has asked to register. `next('REGISTER_OK')` says when it has. */
  static async start(account: Account, tone: number): Promise<Phone> {
    const phone = new Phone(account, tone);
    await expect(() => phone.connect()).toPass({ timeout: 10_000, intervals: [50] });
    const { username, password, isEncrypted } = account;
    const encryption = isEncrypted ? ';mediaenc=srtp-mand' : '';
    phone.command('uanew', `<${phone.addressOf(username)}>;auth_pass=${password};regint=60${encryption}`);
    return phone;
  }

  command(command: string, params = ''): void {
    const json = JSON.stringify({ command, params });
    this.control?.write(`${json.length}:${json},`);
  }

  /** Changes its tone. 0 is silence. */
  say(hertz: number): void {
    const file = join(this.folder, `voice-${hertz}.wav`);
    if (!existsSync(file)) writeFileSync(file, toneWav(hertz, 90));
    this.command('ausrc', `aufile,${file}`);
  }

  dial(keys: string): void {
    this.forget();
    this.command('dial', this.addressOf(keys));
  }

  /** Waits for an event that has not been waited for, and returns it. */
  async next(type: string, timeout?: number): Promise<Record<string, string>> {
    await expect
      .poll(() => this.events.map((event) => event.type), { intervals: [50], timeout })
      .toContain(type);
    return this.events.splice(0, this.events.findIndex((event) => event.type === type) + 1).at(-1);
  }

  /** Returns who was calling. */
  async answer(): Promise<string> {
    const { peeruri } = await this.next('CALL_INCOMING');
    this.command('accept');
    await this.next('CALL_ESTABLISHED');
    return peeruri;
  }

  async hangUp(): Promise<void> {
    this.command('hangup');
    await this.next('CALL_CLOSED');
  }

  /** The switch lets it go at once. */
  async transfer(keys: string): Promise<void> {
    this.command('transfer', this.addressOf(keys));
    await this.next('CALL_CLOSED');
  }

  /** Holds its call and makes a second. Once `meanwhile` is done, it joins the two and leaves. */
  async transferAttended(keys: string, meanwhile: () => Promise<unknown>): Promise<void> {
    const first = this.callId;
    this.command('hold');
    this.dial(keys);
    await meanwhile();
    // It has no command for this, so the second call's dialog is read from its trace.
    const lastReply = () =>
      this.output
        .split(/^(?=SIP\/2\.0 |[A-Z]+ sip:)/m)
        .findLast(
          (message) => /^SIP\/2\.0 (180|200)[^]*^CSeq: \d+ INVITE/m.test(message) && !message.includes(first),
        );
    await expect.poll(lastReply).toBeDefined();
    const [id, to, from] = [/^Call-ID: (\S+)/m, /^To: .*tag=([\w-]+)/m, /^From: .*tag=([\w-]+)/m].map(
      (field) => field.exec(lastReply())[1],
    );
    this.command('callfind', first);
    this.command(
      'transfer',
      `<${this.addressOf(keys)}?Replaces=${id}%3Bto-tag%3D${to}%3Bfrom-tag%3D${from}>`,
    );
    await this.next('CALL_CLOSED');
    await this.next('CALL_CLOSED');
  }

  async press(keys: string): Promise<void> {
    for (const key of keys) {
      this.command('sndcode', key);
      await sleep(250);
    }
  }

  get hasRung(): boolean {
    return this.events.some(({ type }) => type === 'CALL_INCOMING');
  }

  /** Waits until it has heard a second of this tone since it last dialed or forgot. */
  async hears(hertz: number): Promise<void> {
    const seconds = () =>
      this.heard().reduce((sum, file) => sum + secondsOfTone(readFileSync(file), hertz), 0);
    await expect.poll(seconds, { intervals: [250], timeout: 40_000 }).toBeGreaterThanOrEqual(1);
  }

  hasHeard(prompt: string, language: 'en' | 'es' = 'en'): boolean {
    const samples = promptSamples(prompt, language);
    return this.heard().some((file) => hasPrompt(samplesIn(readFileSync(file)), samples));
  }

  async hearsPrompt(prompt: string, language: 'en' | 'es' = 'en'): Promise<void> {
    await expect
      .poll(() => this.hasHeard(prompt, language), { message: prompt, intervals: [500], timeout: 40_000 })
      .toBe(true);
  }

  /** Of the first note of the tune for callers on hold. */
  secondsOfMusic(): number {
    const middleC = 262;
    return this.heard().reduce((sum, file) => sum + secondsOfTone(readFileSync(file), middleC), 0);
  }

  async hearsMusic(): Promise<void> {
    await expect.poll(() => this.secondsOfMusic(), { intervals: [250] }).toBeGreaterThan(0);
  }

  forget(): void {
    this.events.length = 0;
    for (const file of this.heard()) rmSync(file);
  }

  /** It neither unregisters nor answers anything again. */
  unplug(): void {
    this.process.kill('SIGSTOP');
  }

  /** It unregisters first. */
  async switchOff(): Promise<void> {
    this.control?.destroy();
    this.process.kill('SIGCONT');
    if (this.process.exitCode === null && this.process.kill('SIGTERM')) await once(this.process, 'exit');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private addressOf(user: string): string {
    return `sip:${user}@${this.account.server}${this.account.isEncrypted ? ';transport=tls' : ''}`;
  }

  private heard(): string[] {
    return readdirSync(this.folder).flatMap((name) =>
      name.endsWith('-dec.wav') ? join(this.folder, name) : [],
    );
  }

  private async connect(): Promise<void> {
    const socket = connect(this.controlPort, '127.0.0.1');
    await once(socket, 'connect');
    this.control = socket.on('error', () => undefined);
    let unread = '';
    // Netstrings: a length, a colon, that much JSON, and a comma.
    socket.setEncoding('latin1').on('data', (text) => {
      unread += text;
      for (let head; (head = /^(\d+):/.exec(unread)) && unread.length > head[0].length + Number(head[1]);) {
        const end = head[0].length + Number(head[1]);
        const event = JSON.parse(unread.slice(head[0].length, end));
        if (event.type === 'CALL_ESTABLISHED') this.callId = event.id;
        this.events.push(event);
        unread = unread.slice(end + 1);
      }
    });
  }
}
