import { forbidden, invalid } from '../core/http/Problem';
import type { Operator } from '../core/http/route';
import { RemoteName } from './release';

/** For a route that the operator may call, and the team whose remote is in its path. */
export const ofRemote = {
  access: 'operator',
  params: { remote: RemoteName },
  refuseParams: () => invalid({ remote: 'Must be a name such as mf-devices, in lower case.' }),
} as const;

export function refuseTeams({ remote }: Operator, deed: string): void {
  if (remote !== null) throw forbidden(`Only the operator's token can ${deed}.`);
}
