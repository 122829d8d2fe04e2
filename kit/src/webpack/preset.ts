import { createRequire } from 'node:module';
import { join } from 'node:path';
import { constants, type BrotliOptions } from 'node:zlib';
import CompressionPlugin from 'compression-webpack-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration, WebpackPluginInstance } from 'webpack';

export type Mode = 'production' | 'development';

interface Extras extends Pick<Configuration, 'entry' | 'output' | 'optimization' | 'devtool'> {
  plugins: WebpackPluginInstance[];
}

const textFiles = /\.(js|svg|txt)$/;

/** What the shell's build and every remote's have in common. */
export function preset(
  folder: string,
  mode: Mode,
  { entry, output, optimization, devtool = false, plugins }: Extras,
): Configuration {
  const isProduction = mode === 'production';
  return {
    context: folder,
    mode,
    entry,
    target: ['web', 'es2022'],
    devtool: isProduction ? devtool : 'cheap-module-source-map',
    output: {
      path: join(folder, 'dist'),
      clean: isProduction,
      ...output,
    },
    experiments: { css: true },
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      parser: { javascript: { exportsPresence: 'error' } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: createRequire(import.meta.url).resolve('swc-loader'),
          options: {
            jsc: { target: 'es2022', transform: { react: { runtime: 'automatic', development: false } } },
          },
        },
        { test: /\.woff2$/, type: 'asset/resource' },
        // Both go into the scripts, whose hashes the shell checks, and which may come from any host.
        { test: /\.(avif|gif|jpe?g|png|svg|webp)$/, type: 'asset/inline' },
        { test: /\.css$/, type: 'css/auto', parser: { exportType: 'style' } },
      ],
    },
    optimization: { minimizer: [new TerserPlugin({ minify: TerserPlugin.swcMinify })], ...optimization },
    // `npm run bench -- javascript` measures what a page really fetches.
    performance: false,
    plugins: [...plugins, ...(isProduction ? precompression() : [])],
  };
}

/** Done once here, at a level too slow for the server to do on each request. */
function precompression(): WebpackPluginInstance[] {
  return [
    new CompressionPlugin({ test: textFiles, filename: '[path][base].gz', minRatio: Infinity }),
    new CompressionPlugin<BrotliOptions>({
      test: textFiles,
      filename: '[path][base].br',
      minRatio: Infinity,
      algorithm: 'brotliCompress',
      compressionOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY } },
    }),
  ];
}
