import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DeclaredQuery, Release, ReleasedQuery, RemoteConfig } from '@patchbay/shared-platform/config';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { CommandError, reasonOf } from '../cli/CommandError';

export interface Declarations extends Pick<Release, 'routes' | 'groups' | 'navigation' | 'slots'> {
  /** The file of each module that a route or slot names. */
  sources: Record<string, string>;
}

/** Reads a remote's `remote.config.ts`, and turns it into the plain data that its release carries. */
export async function readDeclarations(folder: string): Promise<Declarations> {
  const file = join(folder, 'remote.config.ts');
  const { default: config }: { default: RemoteConfig } = await import(
    `${pathToFileURL(file)}?changed=${statSync(file).mtimeMs}`
  ).catch((error: unknown) => {
    throw new CommandError(`remote.config.ts cannot be read: ${reasonOf(error)}`);
  });
  const sources: Record<string, string> = {};

  const named = <Declaration extends { module: string }>(declaration: Declaration): Declaration => {
    const module = basename(declaration.module, '.tsx');
    if ((sources[module] ??= declaration.module) !== declaration.module) {
      throw new CommandError(`${sources[module]} and ${declaration.module} have the same name. Rename one.`);
    }
    return { ...declaration, module };
  };

  const labelled = <Declaration extends { label: string }>({ label, ...rest }: Declaration) => ({
    ...rest,
    label: translations(join(folder, 'src/locales'), label),
  });

  return {
    routes: config.routes.map(({ queries, ...route }) => ({
      ...named(route),
      ...(queries && { queries: queries.map(released) }),
    })),
    slots: config.slots.map(({ tab, ...slot }) => ({ ...named(slot), ...(tab && { tab: labelled(tab) }) })),
    groups: config.groups?.map(labelled),
    navigation: config.navigation.map((entry) => ({
      ...labelled(entry),
      icon: renderToStaticMarkup(createElement(entry.icon)),
    })),
    sources,
  };
}

function released({ queryKey: [path, params], meta }: DeclaredQuery): ReleasedQuery {
  if (typeof path !== 'string' || !path.startsWith('/'))
    throw new CommandError(`A route's queries must be GETs, and ${String(path)} is not.`);
  return { path, params: Object(params), reads: meta.reads };
}

function translations(localesFolder: string, key: string): Record<string, string> {
  const byLanguage = readdirSync(localesFolder).map((file) => {
    const texts: unknown = JSON.parse(readFileSync(join(localesFolder, file), 'utf8'));
    const text = key.split('.').reduce((branch, part) => Object(branch)[part], texts);
    if (typeof text !== 'string') throw new CommandError(`The label "${key}" is not in src/locales/${file}.`);
    return [basename(file, '.json'), text];
  });
  return Object.fromEntries(byLanguage);
}
