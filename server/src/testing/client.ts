import type { FastifyInstance } from 'fastify';
import { createAjv } from '../core/http/validation';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Returns a maker of API clients. Each checks every answer against the OpenAPI document. */
export async function clientsFor(app: FastifyInstance) {
  const document = (await app.inject('/openapi.json')).json();
  // Every test file compiles its schemas anew, which takes longer than running them.
  const ajv = createAjv({ strict: false, code: { optimize: false } }).addSchema(document, 'api');
  const templates = Object.keys(document.paths).sort((a, b) => a.split('{').length - b.split('{').length);

  function checkAnswer(method: Method, url: string, status: number, body: unknown) {
    // The document cannot say what a team's own back end answers.
    if (status < 500 && /^\/(remote-api|\.well-known)\//.test(url)) return;
    const verb = method.toLowerCase();
    const path = templates.find(
      (template) =>
        verb in document.paths[template] &&
        new RegExp(`^${template.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(url),
    );
    const declared = `paths/${encodeURIComponent(path?.replaceAll('/', '~1') ?? '')}/${verb}/responses/${status}`;
    const isPlainRefusal = status >= 400 && !(path && document.paths[path][verb].responses[status]);
    const pointer = isPlainRefusal
      ? 'components/schemas/Problem'
      : `${declared}/content/application~1${status >= 400 ? 'problem%2B' : ''}json/schema`;
    if (body !== undefined && !ajv.validate(`api#/${pointer}`, body)) {
      throw new Error(`${method} ${url} broke its schema: ${ajv.errorsText()}\n${JSON.stringify(body)}`);
    }
  }

  return (token?: string) => {
    async function send(
      method: Method,
      url: string,
      payload?: unknown,
      headers: Record<string, string> = {},
    ) {
      const isUpload = Buffer.isBuffer(payload);
      const response = await app.inject({
        method,
        url,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(payload !== undefined && {
            'content-type': `application/${isUpload ? 'octet-stream' : 'json'}`,
          }),
          ...headers,
        },
        payload: isUpload ? payload : JSON.stringify(payload),
      });
      const isFile = 'content-disposition' in response.headers;
      const body = isFile ? response.rawPayload : response.body ? JSON.parse(response.body) : undefined;
      if (!isFile) checkAnswer(method, url, response.statusCode, body);
      return { status: response.statusCode, headers: response.headers, body };
    }

    const succeed = (method: Method) => async (url: string, payload?: unknown) => {
      const { status, body } = await send(method, url, payload);
      if (status >= 400) throw new Error(`${method} ${url} answered ${status}: ${body.detail}`);
      return body;
    };

    // `send` gives the whole answer. The others give its body, and throw on a refusal. Files are Buffers, both ways.
    return {
      token,
      send,
      get: succeed('GET'),
      post: succeed('POST'),
      put: succeed('PUT'),
      delete: succeed('DELETE'),
    };
  };
}

export type Client = ReturnType<Awaited<ReturnType<typeof clientsFor>>>;
