import { integrityOf } from '../checkFiles';

type Route = [module: string, role: string, path: string];

/** A release in which each route has a module, and a file, of the same name. */
export function buildOf(
  name: string,
  { routes = [] as Route[], fills = [] as string[], uses = {}, code = 'run()', ...rest } = {},
) {
  const modules = [...routes.map(([module]) => module), ...(fills.length > 0 ? ['Filler'] : [])];
  const files = Object.fromEntries(['entry', ...modules].map((file) => [`${file}.js`, Buffer.from(code)]));
  const release = {
    format: 1,
    name,
    version: '1.0.0-abc',
    contract: '^1.0.0',
    entry: { file: 'entry.js', global: name },
    routes: routes.map(([module, role, path]) => ({ module, role, path })),
    navigation: [],
    slots: fills.map((slot) => ({ slot, kind: 'component', module: 'Filler' })),
    modules: Object.fromEntries(
      modules.map((module) => [module, { files: [`${module}.js`], shellChunks: ['data'] }]),
    ),
    uses: { shared: {}, slots: [], operations: [], ...uses },
    files: Object.fromEntries(Object.entries(files).map(([file, content]) => [file, integrityOf(content)])),
    ...rest,
  };
  return { release, files };
}

export function uploadOf({ release, files }: ReturnType<typeof buildOf>) {
  const encoded = Object.entries(files).map(([file, content]) => [file, content.toString('base64')]);
  return { release, files: Object.fromEntries(encoded) };
}

export const shellOffer = {
  contract: '1.2.0',
  shared: { react: ['useState'] },
  routes: [{ path: '/dashboard-overview', role: 'staff' }],
};
