import { SourceMap, type SourceMapping } from 'node:module';
import { gunzipSync } from 'node:zlib';
import type { Command } from '../cli/Command';
import type { WithServer } from '../cli/Server';
import { remotePath, type Errors, type SourceMaps } from './operatorApi';

type Group = Errors['data'][number];

const where = { load: 'on load', render: 'in a render', handler: 'in a handler', promise: 'in a promise' };

export const errorsCommand = (withServer: WithServer): Command => ({
  summary: "Show a remote's failures, each with its stack",
  help: `Usage: patchbay remote errors <name> [--version <version>] [--json]

Shows each distinct failure, latest first: for how many users, on which routes, and where in
the source. Words of a message that are not in the release's code are left out.`,
  operands: ["remote's name"],
  options: { version: { type: 'string' }, json: { type: 'boolean' } },

  async run({ version: only, json }, [name = '']) {
    const groups = await withServer(async (server) => {
      const read = <Answer>(part: string, version: unknown): Promise<Answer> =>
        server.call(
          'GET',
          remotePath(name, part) + (version ? `?version=${encodeURIComponent(String(version))}` : ''),
        );
      const { data } = await read<Errors>('errors', only);
      const maps = new Map<string, SourceMaps['maps']>();
      for (const version of new Set(data.map((group) => group.version)))
        maps.set(version, (await read<SourceMaps>('source_maps', version)).maps);
      return data.map(({ frames, ...group }) => ({
        ...group,
        stack: frames.map((frame) => placeOf(frame, maps.get(group.version)?.[frame.file])),
      }));
    });
    if (json) return console.log(JSON.stringify(groups, null, 2));
    console.log(groups.map(describe).join('\n\n') || `No failure of ${name} has been reported.`);
  },
});

interface Place {
  at: string;
  /** The line of source that is there. */
  code?: string;
}

function placeOf({ file, line, column }: Group['frames'][number], packedMap: string | undefined): Place {
  const map = packedMap && new SourceMap(JSON.parse(String(gunzipSync(Buffer.from(packedMap, 'base64')))));
  const entry: Partial<SourceMapping> = map ? map.findEntry(line - 1, column - 1) : {};
  const { originalSource, originalLine = 0, originalColumn = 0 } = entry;
  if (!map || !originalSource) return { at: `${file}:${line}:${column}` };
  const { sources, sourcesContent } = map.payload;
  const lines = sourcesContent[sources.indexOf(originalSource)]?.split('\n');
  const code = lines?.[originalLine]?.trim().slice(0, 160);
  return { at: `${originalSource.replace(/^\.\//, '')}:${originalLine + 1}:${originalColumn + 1}`, code };
}

function describe(group: Omit<Group, 'frames'> & { stack: Place[] }): string {
  const { version, kind, message, routes, users, users_in_outage: excused, last_at, stack } = group;
  const whom = `${users} ${users === 1 ? 'user' : 'users'}${excused > 0 ? ` (${excused} during an outage)` : ''}`;
  return [
    message,
    `  ${version}, ${where[kind]}, for ${whom}, last at ${last_at}`,
    ...(routes.length > 0 ? [`  on ${routes.join(', ')}`] : []),
    ...stack.flatMap(({ at, code }, depth) => [
      `    at ${at}`,
      ...(depth === 0 && code ? [`       ${code}`] : []),
    ]),
  ].join('\n');
}
