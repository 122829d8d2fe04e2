import { configureTransport } from '@patchbay/shared-api/transport';
import { everyRow } from './everyRow';
import { listLines } from './lines';

test.each([0, 1000, 2300])('it reads all of %i rows', async (total) => {
  const rows = Array.from({ length: total }, (_, id) => ({ id }));
  configureTransport({
    fetch: async (url) => {
      const page = Number(new URL(url, 'http://portal.example').searchParams.get('page') ?? 1);
      return Response.json({ data: rows.slice((page - 1) * 1000, page * 1000), total });
    },
  });
  const { data } = await everyRow(listLines, {}).queryFn({ signal: new AbortController().signal });
  expect(data).toEqual(rows);
});
