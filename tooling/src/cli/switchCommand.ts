import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import type { Command } from '@patchbay/kit/cli/Command';
import { stopSignal } from '@patchbay/kit/cli/stopSignal';
import { handOverSignal, runSwitch } from '@patchbay/switch';

export function logOfSwitch(msg: string): void {
  console.log(JSON.stringify({ time: Date.now(), msg }));
}

export const switchCommand: Command = {
  summary: 'Run Asterisk, and the agent that routes its calls',
  help: `Usage: patchbay switch [--replace]

Writes Asterisk's configuration, runs it and the agent, and connects to the portal, until it
is interrupted. Beside a portal that runs on the same data folder it needs no setting.

  --replace                              Take a running agent's place. No call is dropped

  PATCHBAY_URL, PATCHBAY_SWITCH_TOKEN    The portal, if it runs elsewhere
  PATCHBAY_SIP_LISTEN                    Where phones register. Default: 127.0.0.1:5060
  PATCHBAY_TRUNK                         The carrier, as sip:user:password@host

docs/telephony.md has the rest.`,

  options: { replace: { type: 'boolean' } },

  async run({ replace }) {
    // The snapshot is most of the heap, which V8 would let grow to four times that between collections.
    setFlagsFromString('--heap-growing-percent=20');
    const replaced = once(process, handOverSignal);
    const running = await runSwitch(process.env, logOfSwitch, { replace: replace === true });
    const stopped = stopSignal();
    console.log(['\nThe switch is running.\n', ...running.notes, ''].join('\n'));
    const isReplaced = await Promise.race([stopped.then(() => false), replaced.then(() => true)]);
    await (isReplaced ? running.handOver() : running.stop());
  },
};
