export function pageOf<Row>(
  data: Row[],
  total: number = data.length,
): { data: Row[]; total: number; page: number; limit: number } {
  return { data, total, page: 1, limit: 20 };
}

/** The answer to a change that was based on an old value. */
export function clash(current: object): Response {
  return Response.json({ status: 409, detail: 'Someone else changed this.', current }, { status: 409 });
}

export function refusal(status: number, detail: string, errors?: Record<string, string>): Response {
  return Response.json({ status, detail, errors }, { status });
}
