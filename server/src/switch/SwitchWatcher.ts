import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database, Transact } from '../core/database/Database';
import type { Mailer } from '../core/mail/Mailer';
import { Routine } from '../core/Routine';
import { alert } from '../identity/partner/notifications';
import { healthOfSwitches, patienceSeconds, type SwitchHealth } from './health';
import { describeHealth } from './healthWords';
import { homesOfResellers } from './homes';
import { expireRegistrations } from './registrations';
import { bookkeeper } from './Switches';

const mailLimitMs = 60_000;

interface Needs {
  database: Database;
  mailer: Mailer;
  config: { operatorEmail: string | undefined };
}

/** Tells the operator once when a switch falls silent or behind, and once when it is well again. */
export class SwitchWatcher extends Routine {
  private readonly books: Transact;
  private readonly startedAt = Date.now();

  constructor(
    private readonly needs: Needs,
    log: Logger,
  ) {
    super(log, 'Cannot watch the switches');
    this.books = needs.database.asOperator(bookkeeper);
  }

  async check(): Promise<void> {
    for (const [name, health] of await this.books(healthOfSwitches)) {
      if (health.state === 'never_seen') continue;
      // Of several servers, the one that changes the row tells.
      const former = await this.swapReported(name, health.state);
      if (former === health.state) continue;
      await this.tell(name, health).catch(async (error: unknown) => {
        await this.swapReported(name, former);
        throw error;
      });
    }
  }

  protected async round(): Promise<void> {
    // Otherwise only a switch's request would, and the notes of changes would pile up while none asks.
    await this.books((tx) => sql`select publish_documents()`.execute(tx));
    await expireRegistrations(this.books);
    // It may be this server that was away.
    if (Date.now() - this.startedAt > patienceSeconds * 1000) await this.check();
  }

  protected pauseMs(): number {
    return 15_000;
  }

  private swapReported(name: string, state: string): Promise<string> {
    return this.books(async (tx) => {
      const { reported_state } = await tx
        .selectFrom('switches')
        .select('reported_state')
        .where('name', '=', name)
        .forNoKeyUpdate()
        .executeTakeFirstOrThrow();
      if (reported_state !== state)
        await tx.updateTable('switches').set({ reported_state: state }).where('name', '=', name).execute();
      return reported_state;
    });
  }

  /** Jobs are a reseller's, so the operator's mail is sent from here. Without an address, the switch's resellers are told. */
  private async tell(name: string, health: SwitchHealth): Promise<void> {
    const { database, mailer, config } = this.needs;
    const words = describeHealth(name, health);
    this.log.warn(words.en.subject);
    if (config.operatorEmail) {
      const mail = { ...words.en, to: config.operatorEmail, sender: 'Patchbay', language: 'en' } as const;
      return mailer.send(mail, AbortSignal.timeout(mailLimitMs));
    }
    for (const { reseller, switch_name } of await this.books(homesOfResellers))
      if (switch_name === name)
        await database.as({ partnerId: reseller })((tx) => alert(tx, { ...words, path: '/' }));
  }
}
