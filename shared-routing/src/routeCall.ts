import type { Directory, RoutingLine, World } from './directory';
import type { CallerId, Plan } from './plan';
import { planCall, type Call } from './planCall';
import type { Origin } from './planOnward';
import { chosenCallerId, emergencyCallerId, internalCallerId, outsideCaller } from './rules/callerIds';
import { isExtension, keysOf, numberDialed, withPlus } from './rules/dialing';
import { holderFromOutside } from './rules/holders';

/** A call as it reaches a switch. */
export interface NewCall {
  /** The authenticated username, or `trunk`. */
  endpoint: string;
  from: string;
  from_name?: string;
  to: string;
  trunk_of?: string;
}

/** Who calls whom, for the call's record. */
interface Parties {
  from: string;
  from_name: string;
  to: string;
}

export interface RoutedCall extends Plan {
  call: Parties;
}

export function routeCall({ endpoint, from, from_name, to, trunk_of }: NewCall, world: World): RoutedCall {
  const call: Call =
    endpoint === 'trunk'
      ? { origin: 'carrier', from, name: from_name, to, trunk_of }
      : { origin: 'line', line: callingLine(world.directory, endpoint), to };
  const plan = planCall(call, world);
  return { ...plan, call: partiesOf(call, plan) };
}

export function originOf(
  { endpoint, trunk_of }: NewCall,
  { call }: RoutedCall,
  directory: Directory,
): Origin {
  const caller = { number: call.from, name: call.from_name };
  const line_id = endpoint === 'trunk' ? undefined : directory.account(endpoint)?.line_id;
  if (line_id) return { caller, source: { line_id } };
  const partner_id = holderFromOutside(directory, call.to, trunk_of)?.partner_id ?? null;
  return { caller, source: { number: call.to, partner_id } };
}

/** A disabled port or phone can do what a disabled line can: make emergency calls. */
export function callingLine(directory: Directory, username: string): RoutingLine | null {
  const account = directory.account(username);
  const line = account && directory.line(account.line_id);
  if (!line) return null;
  return account.is_enabled ? line : { ...line, status: 'disabled' };
}

/** 911, 988 or 933, if the plan is of a call to one. */
export function emergencyCodeOf({ steps: [first] }: Plan): string | undefined {
  const [target] = first?.type === 'dial' && first.reason === 'emergency' ? first.targets : [];
  return target && 'number' in target ? target.number : undefined;
}

function partiesOf(call: Call, plan: Plan): Parties {
  if (call.origin === 'carrier')
    return between(outsideCaller(call.from, call.name), withPlus(call.to) ?? call.to);
  const keys = keysOf(call.to);
  const emergency = emergencyCodeOf(plan);
  if (emergency) return between(emergencyCallerId(call.line), emergency);
  if (!call.line) return { from: 'anonymous', from_name: '', to: keys };
  const shown = isExtension(keys) ? internalCallerId : chosenCallerId;
  return between(shown(call.line), numberDialed(call.line, keys) ?? keys);
}

function between({ number, name }: CallerId, to: string): Parties {
  return { from: number, from_name: name, to };
}
