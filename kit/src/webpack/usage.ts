import * as api from '@patchbay/shared-api';
import type { Release } from '@patchbay/shared-platform/config';
import webpack, { type Module, type ModuleGraph } from 'webpack';
import { sharedModules, shellOnlyPackages } from './sharedModules';

export interface Usage {
  uses: Release['uses'];
  /** Ways in which the remote would break, or bloat, inside the shell. */
  faults: string[];
}

/** What webpack keeps of one use of an imported name. It exports no type for it. */
interface ImportUse {
  request: string;
  getIds(graph: ModuleGraph): string[];
}

const operations = new Map(
  Object.entries(api).flatMap(([name, call]) =>
    'operation' in call ? [[name, call.operation] as const] : [],
  ),
);

/** Reads from a remote's modules what it needs of the shell, of other remotes and of the API. */
export function usageOf(modules: Iterable<Module>, graph: ModuleGraph): Usage {
  const shared: Record<string, Set<string>> = {};
  const called = new Set<string>();
  const slots = new Set<string>();
  const faults = new Set<string>();

  for (const module of modules) {
    if (!(module instanceof webpack.NormalModule)) continue;
    const secondCopy = shellOnlyPackages.exec(module.resource)?.[1];
    if (secondCopy) {
      faults.add(
        `It would bundle its own copy of ${secondCopy}. Import only the modules that the shell shares.`,
      );
      continue;
    }

    for (const dependency of module.dependencies) {
      if (!isImportUse(dependency)) continue;
      const { request } = dependency;
      // `React.useId`, through a default import, is a use of `useId`.
      const name = dependency.getIds(graph).find((id) => id !== 'default');
      if (name === undefined) continue;

      const operation = request === '@patchbay/shared-api' && operations.get(name);
      if (operation) called.add(operation);
      if (request === '@patchbay/shared-api' && ['query', 'mutation'].includes(name))
        for (const declared of operationsDeclaredIn(module)) called.add(declared);

      const offered = sharedModules[request]?.exports;
      if (offered?.includes(name)) (shared[request] ??= new Set()).add(name);
      else if (offered)
        faults.add(`${module.resource} uses ${name} from ${request}, which the shell does not share.`);
      if (name === 'ForCustomer') slots.add('customer.picker/v1');
      if (name === 'Slot' || name === 'useSlotTabs') for (const slot of slotsNamedIn(module)) slots.add(slot);
    }
  }

  const sharedByName = Object.entries(shared).map(([request, names]) => [request, [...names].sort()]);
  return {
    uses: {
      shared: Object.fromEntries(sharedByName.sort()),
      slots: [...slots].sort(),
      operations: [...called].sort(),
    },
    faults: [...faults],
  };
}

function isImportUse(dependency: object): dependency is ImportUse {
  return 'request' in dependency && 'getIds' in dependency;
}

function slotsNamedIn(module: Module): string[] {
  return (
    String(module.originalSource()?.source()).match(
      /(?<=\b(?:name: |useSlotTabs\(\s*)["'])[\w.-]+\/v\d+(?=["'])/g,
    ) ?? []
  );
}

/** Those of `query('/v2/…')` and `mutation('post', '/v2/…')`. */
function operationsDeclaredIn(module: Module): string[] {
  const calls = String(module.originalSource()?.source()).matchAll(
    /\b(?:query\(|mutation\(\s*["'](\w+)["'],)\s*["'](\/[^"']+)["']/g,
  );
  return [...calls].map(([, method = 'get', path]) => `${method.toUpperCase()} ${path}`);
}
