export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export function refusal(status: number, code: string, detail: string, headers = {}): Reply {
  return { status, headers, body: { errors: [{ code, title: 'Error', detail }] } };
}

export const notFound = refusal(404, '10005', 'The requested resource or URL could not be found.');
