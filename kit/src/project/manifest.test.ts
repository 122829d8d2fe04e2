import { withVersionsOf } from './manifest';

test("an update sets the kit's packages where the team keeps them, and leaves the team's own", () => {
  const kit = {
    dependencies: { react: '20', yup: '2', added: '1' },
    devDependencies: { jest: '31', tool: '1' },
  };
  const own = {
    name: 'mf-reports',
    dependencies: { react: '19', jest: '30', d3: '7' },
    devDependencies: { yup: '1' },
  };
  expect(withVersionsOf(kit, own)).toEqual({
    name: 'mf-reports',
    dependencies: { react: '20', jest: '31', d3: '7', added: '1' },
    devDependencies: { yup: '2', tool: '1' },
  });
});
