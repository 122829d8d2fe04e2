import { defineMocks, pageOf } from '@patchbay/shared-api/mocks';

export const mocks = defineMocks({
  'GET /v2/customers': pageOf([{ id: 'c1', display_name: 'Ada Núñez' }], 3),
});
