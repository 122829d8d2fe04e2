import { createHash } from 'node:crypto';
import type { ResellerDocument, Trunk } from '@patchbay/shared-routing';

/** The switch's own trunk. All their endpoints begin so, and no account's name can. */
export const defaultTrunk = '_trunk';
/** Takes the calls that are known only by the address that they come from. */
export const byAddress = `${defaultTrunk}-any`;

export function isTrunk(endpoint: string): boolean {
  return endpoint.startsWith(defaultTrunk);
}

/** Which of Asterisk's endpoints is which reseller's trunk. */
export class Trunks {
  /** By endpoint. Resellers with the same login share one, or they would take each other's registration. */
  readonly own = new Map<string, { trunk: Trunk; partnerIds: string[] }>();
  /** Where their carriers' calls come from. */
  readonly sources = new Set<string>();
  private readonly endpoints = new Map<string, string>();

  constructor(
    private readonly usual: Trunk | undefined,
    resellers: ResellerDocument[],
  ) {
    for (const { partner_id, trunk } of resellers) {
      if (!trunk) continue;
      for (const source of trunk.sources) this.sources.add(source);
      if (usual && identityOf(trunk) === identityOf(usual)) continue;
      const endpoint = `${defaultTrunk}-${identityOf(trunk)}`;
      this.own.set(endpoint, {
        trunk,
        partnerIds: [...(this.own.get(endpoint)?.partnerIds ?? []), partner_id],
      });
      this.endpoints.set(partner_id, endpoint);
    }
  }

  /** Undefined if the reseller's calls cannot leave the switch. */
  endpointOf(partnerId: string): string | undefined {
    return this.endpoints.get(partnerId) ?? (this.usual && defaultTrunk);
  }

  /** Whose trunk a call came by, if it is one reseller's alone. */
  ownerOf(endpoint: string): string | undefined {
    const partnerIds = this.own.get(endpoint)?.partnerIds;
    return partnerIds?.length === 1 ? partnerIds[0] : undefined;
  }

  /** Whether a trunk has registered under this name. */
  isLogin(name: string): boolean {
    return [this.usual, ...[...this.own.values()].map(({ trunk }) => trunk)].some(
      (trunk) => trunk?.login?.username === name,
    );
  }
}

function identityOf({ host, port = 5060, login }: Trunk): string {
  return createHash('sha256')
    .update(JSON.stringify([host.toLowerCase(), port, login]))
    .digest('hex')
    .slice(0, 12);
}
