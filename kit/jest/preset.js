import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** Jest's `transform`, to modules of this type. */
export const swc = (type) => ({
  '\\.tsx?$': [
    resolve('@swc/jest'),
    {
      module: { type },
      jsc: {
        target: 'es2022',
        transform: { react: { runtime: 'automatic' } },
        experimental: { keepImportAttributes: true },
      },
    },
  ],
});

/** For tests of screens. */
export default {
  testEnvironment: resolve('./environment.js'),
  setupFilesAfterEnv: [resolve('./setup.cjs')],
  // CommonJS loads Chakra's many small modules several times faster than Jest's ESM mode does.
  transform: swc('commonjs'),
  transformIgnorePatterns: ['/node_modules/(?!@patchbay/)'],
};
