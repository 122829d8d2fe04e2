import { join } from 'node:path';
import { filesIn } from '@patchbay/kit/project/files';
import { sharedModules } from '@patchbay/kit/webpack/sharedModules';
import { workspaceRoot } from '../workspace';

test('the gallery shows every component that the shell hands to remotes', () => {
  const stories = Object.values(filesIn(join(workspaceRoot, 'gallery/src'))).join('\n');
  const components = Object.entries(sharedModules)
    .filter(([module]) => /^@patchbay\/shared-(ui|platform)/.test(module))
    .flatMap(([, { exports }]) => exports.filter((name) => /^[A-Z]/.test(name)));
  expect(components).toContain('Button');
  expect(components.filter((name) => !new RegExp(`(<|component: )${name}\\b`).test(stories))).toEqual([]);
});
