import { promisify } from 'node:util';
import webpack, { type Configuration } from 'webpack';
import { remoteConfig } from './remoteConfig';

/** Builds a remote into its `dist/`, or rejects with webpack's errors and leaves that as it was. */
export async function build(folder: string): Promise<void> {
  await compile(await remoteConfig(folder, 'production'));
}

/** Runs webpack once. A warning fails it, as an error does. */
export async function compile(config: Configuration): Promise<void> {
  const compiler = webpack(config);
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats?.hasErrors() || stats?.hasWarnings()) throw new Error(stats.toString('errors-warnings'));
}
