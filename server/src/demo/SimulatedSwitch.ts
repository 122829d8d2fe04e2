import type { Logger } from 'pino';
import type { Transact, Tx } from '../core/database/Database';
import { Routine } from '../core/Routine';
import { acknowledgeCommands, takeCommands } from '../switch/commands';
import { listAccounts, replaceRegistrations } from '../switch/registrations';
import type { Switches } from '../switch/Switches';
import { demoPartnerIds } from './accounts';
import { LiveTraffic } from './calls/LiveTraffic';
import { Dice } from './Dice';
import { SimulatedFaxes } from './SimulatedFaxes';

/** Phones that were last seen in this network stay offline. Like the others, it is set aside for documentation. */
export const deadNetwork = '192.0.2';
export const rebootMs = 8000;

const hourMs = 3_600_000;
const commandsEveryMs = 250;
const registrationsEveryMs = 2000;

/** Plays the switch and the phones behind it, through the functions that serve a real one. */
export class SimulatedSwitch extends Routine {
  /** When each rebooting device will be back. */
  private readonly backAt = new Map<string, number>();
  private reportDue = 0;
  private readonly faxes = new SimulatedFaxes();
  private readonly traffic: LiveTraffic;

  constructor(
    private readonly transact: Transact,
    private readonly realSwitch: Pick<Switches, 'hasAdmitted'>,
    log: Logger,
  ) {
    super(log, 'The simulated switch failed');
    this.traffic = new LiveTraffic(transact, demoPartnerIds.reseller);
  }

  /** Obeys the commands that wait, and reports the registrations and calls that are due. */
  async tick(now: number): Promise<void> {
    await this.transact(async (tx) => {
      const commands = await takeCommands(tx);
      await this.faxes.tick(tx, commands, now);
      for (const command of commands)
        if (command.type === 'speak_code')
          this.log.info(`A real switch would call ${command.to} and say ${command.code}`);
      const rebooted = commands.flatMap((one) =>
        one.type === 'notify' && one.action === 'reboot' ? [one.username] : [],
      );
      for (const { username, device_id } of rebooted.length > 0 ? await listAccounts(tx) : []) {
        if (rebooted.includes(username)) this.backAt.set(device_id, now + rebootMs);
      }
      for (const [deviceId, time] of this.backAt) if (time <= now) this.backAt.delete(deviceId);

      if (rebooted.length > 0 || now >= this.reportDue) {
        this.reportDue = now + registrationsEveryMs;
        await registerPhones(tx, now, [...this.backAt.keys()]);
      }
      if (commands.length > 0) {
        await acknowledgeCommands(
          tx,
          commands.map(({ id }) => id),
        );
      }
    });
    await this.traffic.tick(now);
  }

  protected round(): Promise<void> {
    return this.tick(Date.now());
  }

  protected pauseMs(): number {
    return commandsEveryMs;
  }

  protected override get isStopping(): boolean {
    return super.isStopping || this.realSwitch.hasAdmitted;
  }

  protected override async repeat(): Promise<void> {
    await super.repeat();
    if (this.realSwitch.hasAdmitted) this.log.info('A switch has connected, so the simulated one stops');
    await this.traffic.hangUp(Date.now()).catch(this.report);
  }
}

/** Reports a phone on every account, except on the dead network and on the devices that are `away`. */
export async function registerPhones(tx: Tx, now: number, away: string[] = []): Promise<void> {
  // Phones renew on the hour, so most reports change nothing.
  const expires_at = new Date((Math.floor(now / hourMs) + 2) * hourMs).toISOString();
  const online = (await listAccounts(tx)).filter(
    ({ device_id, last_network_ip }) =>
      !away.includes(device_id) && !last_network_ip?.startsWith(`${deadNetwork}.`),
  );
  await replaceRegistrations(
    (work) => work(tx),
    online.map(({ username, device_id, last_network_ip }) => ({
      username,
      ip: last_network_ip ?? `203.0.113.${new Dice(device_id).between(2, 254)}`,
      port: 5060,
      transport: 'udp',
      user_agent: 'Simulated phone',
      expires_at,
    })),
  );
}
