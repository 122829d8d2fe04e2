// Changes how webpack's runtime fetches a chunk.
import webpack, { type Compiler } from 'webpack';

const { loadScript } = webpack.RuntimeGlobals;

/** For the shell. Each retry gets an address of its own, or the browser would join it to a request that hangs. */
export const freshRetries = runtimePlugin(
  'fresh retries',
  `const load = ${loadScript};
  const attempts = new Map();
  ${loadScript} = (url, ...rest) => {
    const attempt = attempts.get(url) ?? 0;
    attempts.set(url, attempt + 1);
    load(attempt > 0 ? url + '?attempt=' + attempt : url, ...rest);
  };`,
);

/** For a remote. The shell has the hashes, which the remote's own files cannot hold. */
export const loadThroughShell = runtimePlugin(
  'load through shell',
  `${loadScript} = (url, done) =>
    globalThis.patchbayLoadScript(url).then(
      () => done({ type: 'load', target: { src: url } }),
      (error) => done({ type: error.message, target: { src: url } }),
    );`,
);

function runtimePlugin(name: string, code: string): (compiler: Compiler) => void {
  class Addition extends webpack.RuntimeModule {
    override generate(): string {
      return code;
    }
  }
  return (compiler) =>
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      compilation.hooks.runtimeRequirementInTree.for(loadScript).tap({ name, stage: -1 }, (chunk) => {
        compilation.addRuntimeModule(chunk, new Addition(name, webpack.RuntimeModule.STAGE_ATTACH));
      });
    });
}
