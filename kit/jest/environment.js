import { TestEnvironment } from 'jest-environment-jsdom';

const missingFromJsdom = ['TextEncoder', 'TextDecoder', 'Request', 'Response', 'Headers', 'structuredClone'];

/** jsdom, with the web APIs that it lacks and Node has. */
export default class BrowserEnvironment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of missingFromJsdom) this.global[name] = globalThis[name];
    // Node's Request accepts only Node's own signals.
    this.global.AbortController = AbortController;
  }
}
