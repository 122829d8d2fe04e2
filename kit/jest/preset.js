import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** An entry of Jest's `transform`, to modules of this type. */
export const swc = (type, options) => [
  resolve('@swc/jest'),
  {
    module: { type },
    jsc: {
      target: 'es2022',
      transform: { react: { runtime: 'automatic' } },
      experimental: { keepImportAttributes: true },
    },
    ...options,
  },
];

/** For tests of screens. */
export default {
  testEnvironment: resolve('./environment.js'),
  setupFilesAfterEnv: [resolve('./setup.cjs')],
  // CommonJS loads Chakra's many small modules several times faster than Jest's ESM mode does.
  transform: { '\\.tsx?$': swc('commonjs'), '\\.m?js$': swc('commonjs', { isModule: 'unknown' }) },
  // A team's libraries may come only as ES modules. These large ones do not.
  transformIgnorePatterns: [
    '/node_modules/(@testing-library|@zag-js|lodash|lucide-react|react-dom|react-router)/',
  ],
  moduleNameMapper: { '\\.(avif|css|gif|jpe?g|png|svg|webp)$': resolve('./asset.cjs') },
};
