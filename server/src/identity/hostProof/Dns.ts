import { Resolver } from 'node:dns/promises';
import { Problem } from '../../core/http/Problem';
import { errorCode } from '../../core/StartError';

export interface Dns {
  /** Empty if the name has none. Throws a 503 if DNS does not say. */
  textRecords(name: string): Promise<string[]>;
}

/** Asks `servers`, or else those of this machine. */
export function systemDns(servers?: string[]): Dns {
  return {
    async textRecords(name) {
      // A resolver remembers answers, and whoever checks again has just changed the record.
      const resolver = new Resolver({ timeout: 3000, tries: 2 });
      if (servers) resolver.setServers(servers);
      try {
        return (await resolver.resolveTxt(name)).map((pieces) => pieces.join(''));
      } catch (error) {
        const code = errorCode(error);
        if (code === 'ENOTFOUND' || code === 'ENODATA' || code === 'EBADNAME') return [];
        throw new Problem(503, `DNS gave no answer for ${name} (${code}). Try again in a moment.`);
      }
    },
  };
}
