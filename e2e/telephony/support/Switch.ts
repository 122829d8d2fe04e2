import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { root, type Portal } from '../../support/Portal';
import { Carrier } from './Carrier';

/** `patchbay switch`, beside a portal. */
export class Switch {
  private process: ChildProcess | undefined;
  output = '';

  constructor(
    private readonly portal: Portal,
    private readonly settings: Record<string, string> = {},
  ) {}

  run(...flags: string[]): Promise<void> {
    const { PATCHBAY_ASTERISK_ROOT } = process.env;
    const env = {
      ...this.portal.env,
      PATCHBAY_ASTERISK_ROOT,
      PATCHBAY_TRUNK: Carrier.addressOf('reseller'),
      ...this.settings,
    };
    const child = spawn(process.execPath, ['tooling/bin/patchbay.js', 'switch', ...flags], {
      cwd: root,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = child;
    return new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => {
        this.output += text;
        if (String(text).includes('The switch is running')) resolve();
      });
      child.on('exit', (code) => reject(new Error(`The switch stopped with ${code} before it was ready.`)));
    });
  }

  /** SIGKILL ends the agent alone, and leaves Asterisk running. */
  async signal(name: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    const child = this.process;
    if (child?.exitCode === null && child.signalCode === null && child.kill(name)) await once(child, 'exit');
  }
}
