import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

const refusal = (status: number, message: string): Answer => ({ status, body: { error: { message } } });

/** A server of `POST /v1/audio/transcriptions`, as OpenAI's API reference describes it, on loopback. */
export async function startTranscriptionServer(key: string, model: string) {
  const heard: Buffer[] = [];
  const paths: string[] = [];
  /** Each is used once, for the next recordings. */
  const answers: (Answer | Promise<Answer>)[] = [];

  const server = createServer(async (request, response) => {
    const answer = async (): Promise<Answer> => {
      paths.push(request.url!);
      if (`${request.method} ${request.url}` !== 'POST /v1/audio/transcriptions')
        return refusal(404, 'Not found');
      if (request.headers.authorization !== `Bearer ${key}`) return refusal(401, 'Incorrect API key');
      const headers = { 'content-type': request.headers['content-type'] ?? '' };
      const form = await new Response(new Uint8Array(await buffer(request)), { headers }).formData();
      const file = form.get('file');
      if (form.get('model') !== model) return refusal(400, 'Unknown model');
      if (!(file instanceof File) || !/\.(flac|mp3|mp4|m4a|ogg|wav|webm)$/.test(file.name))
        return refusal(400, 'Invalid file format');
      heard.push(Buffer.from(await file.arrayBuffer()));
      return answers.shift() ?? refusal(500, 'The server had an error');
    };
    const { status = 200, headers, body } = await answer();
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    heard,
    paths,
    answers,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
