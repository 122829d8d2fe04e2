import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { extname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { freePort } from '../../e2e/support/Portal';

/** A rival's build. */
export interface Build {
  /** The folder that is served as `/assets/`. */
  assets: string;
  /** The HTML of each page, by its path. */
  pages: Record<string, string>;
}

export interface Front {
  url: string;
  close(): void;
}

interface Answer {
  headers: Record<string, string>;
  body: Buffer;
}

/**
 * A web server that answers with a build's files from memory, and passes everything else to the portal. Patchbay is
 * measured behind one too, with no build, so that every site reaches the API by the same extra hop.
 */
export async function startFront(portalUrl: string, build?: Build): Promise<Front> {
  const answers = new Map(build && answersOf(build));
  const server = createServer((request, response) => {
    const { url = '/', method, headers } = request;
    const answer = answers.get(url);
    if (answer) {
      response.writeHead(200, { ...answer.headers, 'content-length': answer.body.length }).end(answer.body);
      return;
    }
    const onward = forward(portalUrl + url, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

/** Compressed as Patchbay's are: scripts by brotli at its highest level, which is Node's default, and pages by gzip. */
function* answersOf({ assets, pages }: Build): Generator<[string, Answer]> {
  for (const [path, html] of Object.entries(pages)) {
    yield [
      path,
      { headers: { 'content-type': 'text/html', 'content-encoding': 'gzip' }, body: gzipSync(html) },
    ];
  }
  for (const file of readdirSync(assets)) {
    const content = readFileSync(join(assets, file));
    const headers = { 'content-type': 'text/javascript', 'content-encoding': 'br' };
    yield [
      `/assets/${file}`,
      extname(file) === '.js'
        ? { headers, body: brotliCompressSync(content) }
        : { headers: {}, body: content },
    ];
  }
}
