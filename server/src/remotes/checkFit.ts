import semver from 'semver';
import type { Release } from './release';

/** What the live shell and API offer to remotes. */
export interface Offer {
  /** The version of `shared-platform` in the shell. */
  contract: string;
  shared: Record<string, string[]>;
  /** The shell's own screens. */
  routes: { path: string; role: string }[];
  operations: string[];
}

/** Each thing that the release needs of the shell or the API, and would not get. */
export function unmetNeeds({ contract, uses }: Release, offer: Offer): string[] {
  const offered = new Map(Object.entries(offer.shared));
  const operations = new Set(offer.operations.map(withoutNames));
  return [
    ...(semver.satisfies(offer.contract, contract)
      ? []
      : [`It needs the contract ${contract}, and the live shell has ${offer.contract}.`]),
    ...Object.entries(uses.shared).flatMap(([module, names]) =>
      names
        .filter((name) => !offered.get(module)?.includes(name))
        .map((name) => `It uses ${name} from ${module}, which the live shell does not offer.`),
    ),
    ...uses.operations
      .filter((operation) => !operations.has(withoutNames(operation)))
      .map((operation) => `It calls ${operation}, which this server does not have.`),
  ];
}

/** Each way in which the release would harm the others. `live` has every release that some user gets now. */
export function clashes(release: Release, live: Release[], offer: Offer): string[] {
  const others = live.filter(({ name }) => name !== release.name);
  const replaced = live.filter(({ name }) => name === release.name);
  const owners = [{ name: 'the shell', routes: offer.routes }, ...others];
  const faults = new Set<string>();

  for (const route of release.routes) {
    const addresses = addressesOf(route);
    for (const { name, routes } of owners) {
      const taken = routes.find((other) => addressesOf(other).some((address) => addresses.includes(address)));
      if (taken) faults.add(`Its route ${route.path} is taken: ${name} owns ${taken.path}.`);
    }
  }

  const stillFilled = [release, ...others].flatMap(slotsFilledBy);
  for (const slot of replaced.flatMap(slotsFilledBy).filter((filled) => !stillFilled.includes(filled))) {
    for (const { name } of others.filter(({ uses }) => uses.slots.includes(slot)))
      faults.add(`It drops the slot ${slot}, which ${name} needs.`);
  }
  return [...faults];
}

function slotsFilledBy({ slots }: Release): string[] {
  return slots.map(({ slot }) => slot);
}

function withoutNames(operation: string): string {
  return operation.replace(/\{\w+\}/g, '{}');
}

/** The shapes of address that a route takes. `/devices/:filter?` takes `/devices` and `/devices/:`. */
function addressesOf({ path, role }: { path: string; role: string }): string[] {
  const segments = path.toLowerCase().split('/').filter(Boolean);
  return segments.reduce(
    (addresses, segment) => {
      const shape = segment.startsWith(':') ? ':' : segment.replace(/\?$/, '');
      const longer = addresses.map((address) => `${address}/${shape}`);
      return segment.endsWith('?') ? [...new Set([...addresses, ...longer])].slice(0, 64) : longer;
    },
    [role],
  );
}
