import { bundle } from './bundle.js';

/** Jest's `globalSetup`. Workers start a second sooner from a bundle, and `dist` may be a running server's. */
export default function bundleForTests() {
  return bundle('.cache');
}
