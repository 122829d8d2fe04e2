import type { Query, QueryOptions } from './operations';

/** The most that the API gives at once. */
const limit = 1000;

interface Page {
  data: unknown[];
  total: number;
}

/** A list's query that reads page after page, for a choice that must offer all of one customer's things. */
export function everyRow<Params extends { page?: number; limit?: number }, Rows extends Page>(
  list: Query<Params, Rows>,
  params: NoInfer<Params>,
): QueryOptions<Rows> {
  const first = list({ ...params, limit });
  return {
    ...first,
    queryKey: [...first.queryKey, 'every row'],
    async queryFn(context) {
      const all = await first.queryFn(context);
      for (let page = 2; (page - 1) * limit < all.total; page++)
        all.data.push(...(await list({ ...params, limit, page }).queryFn(context)).data);
      return all;
    },
  };
}
