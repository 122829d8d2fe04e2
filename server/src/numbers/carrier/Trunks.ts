import type { Trunk } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { Vault } from '../../core/Vault';

export const trunkOrigins = ['operator', 'carrier_account'] as const;

export interface OwnTrunk {
  origin: (typeof trunkOrigins)[number];
  trunk: Trunk;
}

/** Keeps the trunks that resellers have of their own, whose passwords are secrets. */
export class Trunks {
  constructor(private readonly vault: Vault) {}

  /** The same trunk always reads the same, so storing it again changes nothing. */
  seal(trunk: Trunk | undefined, partnerId: string): string | null {
    return trunk ? this.vault.sealRepeatably(JSON.stringify(trunk), `trunk of ${partnerId}`) : null;
  }

  /** The operator's choice comes before the carrier account's. Undefined if the reseller uses its switch's trunk. */
  async of(tx: Tx, partnerId: string): Promise<OwnTrunk | undefined> {
    const { rows } = await sql<Record<OwnTrunk['origin'], string | null>>`
      select * from sealed_trunks(${partnerId})`.execute(tx);
    for (const origin of trunkOrigins) {
      const sealed = rows[0]?.[origin];
      const opened = sealed && this.vault.open(sealed, `trunk of ${partnerId}`);
      if (opened) return { origin, trunk: JSON.parse(opened) };
    }
    return undefined;
  }
}
