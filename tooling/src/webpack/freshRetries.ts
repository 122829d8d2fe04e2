import webpack, { type Compiler } from 'webpack';

const { loadScript } = webpack.RuntimeGlobals;

class FreshRetriesModule extends webpack.RuntimeModule {
  constructor() {
    super('fresh retries', webpack.RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    return `
      const load = ${loadScript};
      const attempts = new Map();
      ${loadScript} = (url, ...rest) => {
        const attempt = attempts.get(url) ?? 0;
        attempts.set(url, attempt + 1);
        load(attempt > 0 ? url + '?attempt=' + attempt : url, ...rest);
      };`;
  }
}

/** Gives each retry of a chunk an address of its own. The browser would join it to an earlier request that hangs. */
export function freshRetries(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('FreshRetries', (compilation) => {
    compilation.hooks.runtimeRequirementInTree
      .for(loadScript)
      .tap({ name: 'FreshRetries', stage: -1 }, (chunk) => {
        compilation.addRuntimeModule(chunk, new FreshRetriesModule());
      });
  });
}
