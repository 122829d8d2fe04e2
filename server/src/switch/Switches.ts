import { timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from '../core/database/Database';
import type { SwitchCaller } from '../core/http/route';
import { digest } from '../core/secrets';

/** The switch that has PATCHBAY_SWITCH_TOKEN, and every reseller that is not homed elsewhere. */
export const defaultSwitch = 'default';

/** What the database's log calls the server when it keeps the switches' books. */
export const bookkeeper = 'switches';

/** Knows each switch by its token, and notes when it was last heard from. */
export class Switches {
  /** Whether the real default switch has called this server since it started. */
  hasAdmitted = false;
  private readonly justSeen = new LRUCache<string, true>({ max: 1000, ttl: 10_000 });

  constructor(
    private readonly database: Database,
    private readonly defaultToken: string | undefined,
  ) {}

  async authenticate(token: string): Promise<SwitchCaller | null> {
    const switchName = await this.nameOf(digest(token));
    if (!switchName) return null;
    this.hasAdmitted ||= switchName === defaultSwitch;
    if (!this.justSeen.has(switchName)) {
      this.justSeen.set(switchName, true);
      await this.database.asOperator(bookkeeper)((tx) =>
        tx
          .updateTable('switches')
          .set({ last_seen_at: sql`now()` })
          .where('name', '=', switchName)
          .execute(),
      );
    }
    return { switchName, token };
  }

  private async nameOf(given: string): Promise<string | undefined> {
    if (this.defaultToken && timingSafeEqual(Buffer.from(given), Buffer.from(digest(this.defaultToken))))
      return defaultSwitch;
    const found = await this.database.asOperator(bookkeeper)((tx) =>
      tx.selectFrom('switches').select('name').where('token_hash', '=', given).executeTakeFirst(),
    );
    return found?.name;
  }
}
