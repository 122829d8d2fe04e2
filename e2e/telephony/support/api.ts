import { demoPassword } from '../../../cypress/journeys/signIn';

/** The API, as whoever has the token. A refusal throws, and a file comes as a Buffer. */
export function apiWith(url: string, token: string) {
  const call = (method: string) => async (path: string, body?: object) => {
    const isFile = body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': `application/${isFile ? 'octet-stream' : 'json'}`,
      },
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
    const content = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${method} ${path} answered ${content}`);
    return response.headers.get('content-type')?.includes('json') ? JSON.parse(String(content)) : content;
  };
  return { get: call('GET'), post: call('POST'), put: call('PUT'), delete: call('DELETE') };
}

export async function apiAs(url: string, email: string, password = demoPassword) {
  return apiWith(url, (await apiWith(url, '').post('/auth', { email, password })).access_token);
}

export type Api = ReturnType<typeof apiWith>;
