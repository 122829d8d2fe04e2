import { forbidden } from '../core/http/Problem';
import type { Operator } from '../core/http/route';

export function refuseTeams({ remote }: Operator): void {
  if (remote !== null) throw forbidden("This needs the operator's token, and not a remote's.");
}
