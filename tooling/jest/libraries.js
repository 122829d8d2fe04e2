// Jest loads every module anew for each test file. These libraries have hundreds each, so it gets them as one file.
import { join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '../..');

const bundles = {
  server: { format: 'esm', extension: '.mjs', names: ['jose', 'kysely', 'libphonenumber-js', 'typebox'] },
  browser: {
    format: 'cjs',
    extension: '.cjs',
    names: [
      '@chakra-ui/react',
      '@testing-library/dom',
      '@testing-library/jest-dom',
      '@testing-library/user-event',
      'formik',
    ],
  },
};

/** What holds state must not be copied into a bundle. */
const singletons = ['react', 'react-dom', '@emotion/react'];

const fileOf = (name, { extension }) => join(root, '.cache/jest-libraries', name + extension);

/** A project's `moduleNameMapper`. */
export function bundledLibraries(project) {
  const bundle = bundles[project];
  return Object.fromEntries(bundle.names.map((name) => [`^${name}$`, fileOf(name, bundle)]));
}

/** Jest's `globalSetup`. */
export default async function bundleLibraries() {
  const builds = Object.values(bundles).flatMap((bundle) =>
    bundle.names.map((name) =>
      build({
        absWorkingDir: root,
        entryPoints: [name],
        outfile: fileOf(name, bundle),
        format: bundle.format,
        external: [...singletons, ...bundle.names.filter((other) => other !== name)],
        bundle: true,
        platform: 'node',
        mainFields: ['module', 'main'],
        minifyWhitespace: true,
        logLevel: 'error',
      }),
    ),
  );
  await Promise.all(builds);
}
