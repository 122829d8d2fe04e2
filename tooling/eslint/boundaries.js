import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../', import.meta.url));

const sharedPackages = ['shared-ui', 'shared-api', 'shared-platform'];

/** Which of our packages each may import. One that is not named here may import any. */
function allowedPackages(name) {
  if (name === 'shell' || name.startsWith('mf-')) return sharedPackages;
  return {
    gallery: sharedPackages,
    kit: sharedPackages,
    'shared-ui': [],
    'shared-api': [],
    'shared-platform': ['shared-ui', 'shared-api'],
    'shared-routing': ['shared-api/rules'],
    server: ['shared-api/rules', 'shared-routing'],
    switch: ['shared-api/schema', 'shared-routing'],
  }[name];
}

/** The server's folders in the order in which they build on each other. Those in one group are peers. */
const serverLayers = [
  ['core'],
  ['audit'],
  ['identity', 'remotes'],
  ['portal', 'support', 'events'],
  ['customers'],
  ['destinations'],
  ['devices', 'numbers'],
  ['lines', 'provisioning'],
  ['calls', 'messages', 'contacts'],
  ['extensions'],
  ['business'],
  ['catalogue', 'office'],
  ['billing'],
  ['dashboard', 'search', 'switch'],
  ['workflows', 'imports', 'operations', 'bulk', 'diagnosis'],
  ['demo'],
];

const layerOf = (folder) => serverLayers.findIndex((layer) => layer.includes(folder));

/** Why `file` (a path from the root, with forward slashes) may not import `source`, if it may not. */
export function boundaryViolation(file, source) {
  const [name] = file.split('/');
  const allowed = allowedPackages(name);
  if (!allowed) return undefined;

  if (/^@(chakra-ui|emotion|ark-ui)\//.test(source) && name !== 'shared-ui') {
    return 'Only shared-ui imports Chakra. Use what it exports, or add to it.';
  }
  if (source.startsWith('@patchbay/')) {
    const target = `${source.slice('@patchbay/'.length)}/`;
    if ([name, ...allowed].some((prefix) => target.startsWith(`${prefix}/`))) return undefined;
    return `Of our packages, ${name} may import ${allowed.join(', ') || 'none'}.`;
  }
  if (!source.startsWith('.')) return undefined;

  const target = fromRoot(resolve(root, dirname(file), source));
  if (!target.startsWith(`${name}/`) && target !== name) return `A relative import may not leave ${name}.`;
  return name === 'server' ? layerViolation(file, target) : undefined;
}

function layerViolation(file, target) {
  const [from, to] = [file, target].map((path) => /^server\/src\/([^/]+)\//.exec(path)?.[1]);
  // The files at the top of src put the domains together, and tests may set up any of them.
  if (!from || from === to || from === 'testing' || /\.test\.ts$|\/testing\//.test(file)) return undefined;
  if (layerOf(from) < 0) return `Give server/src/${from} its place in tooling/eslint/boundaries.js.`;
  if (target === 'server/src/packageRoot') return undefined;
  if (to && layerOf(to) >= 0 && layerOf(to) < layerOf(from)) return undefined;
  return `${from} may not import ${to ?? target}. A change that spans both belongs in workflows.`;
}

function fromRoot(path) {
  return relative(root, path).replaceAll(sep, '/');
}

export const boundaries = {
  meta: {
    type: 'problem',
    docs: { description: 'Imports run one way, between packages and inside the server' },
  },
  create(context) {
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const message = boundaryViolation(fromRoot(context.filename), source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
