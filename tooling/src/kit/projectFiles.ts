import { join } from 'node:path';
import { filesIn } from '@patchbay/kit/project/files';
import { readManifest } from '@patchbay/kit/project/manifest';
import { workspaceRoot } from '../workspace';
import { pinned } from './pinned';

const template = join(workspaceRoot, 'kit/template');

const scripts = {
  dev: 'patchbay dev',
  test: 'tsc && jest',
  build: 'patchbay-build',
  release: 'patchbay-build && patchbay remote publish .',
  remote: 'patchbay remote',
  'update-kit': 'patchbay update && npm install',
};

/** What the workspace's root gives to the remotes inside it. */
const tools = [
  '@testing-library/dom',
  '@testing-library/jest-dom',
  '@testing-library/react',
  '@testing-library/user-event',
  '@types/jest',
  '@types/node',
  '@types/react',
  '@types/react-dom',
  'jest',
  'typescript',
];

const tsconfig = {
  extends: '@patchbay/kit/tsconfig.json',
  compilerOptions: { types: ['jest', 'node', '@patchbay/kit/assets', '@testing-library/jest-dom'] },
  include: ['src', 'remote.config.ts'],
};

/** The template, as a project of its own. `sources` has where each of our packages is installed from. */
export function projectFiles(sources: Record<string, string>): Record<string, string> {
  const { version, dependencies = {} } = readManifest(template);
  const ours = Object.entries(sources);
  const manifest = {
    name: 'mf-sample',
    version,
    private: true,
    type: 'module',
    scripts,
    dependencies: {
      ...Object.fromEntries(ours.filter(([name]) => name in dependencies)),
      ...pinned(Object.keys(dependencies), 'shell'),
    },
    devDependencies: {
      ...Object.fromEntries(ours.filter(([name]) => !(name in dependencies))),
      ...pinned(tools, 'kit'),
    },
  };
  return {
    ...filesIn(template),
    ...filesIn(join(workspaceRoot, 'kit/project')),
    '.gitignore': 'node_modules/\ndist/\nmaps/\n.mf/\n',
    '.npmrc': '# No package of the kit needs an install script.\nignore-scripts=true\n',
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'tsconfig.json': `${JSON.stringify(tsconfig, null, 2)}\n`,
  };
}
