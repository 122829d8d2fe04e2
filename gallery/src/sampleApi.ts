import { defineMocks, pageOf, refusal, type Call } from '@patchbay/shared-api/mocks';

export const customers = [
  { id: 'c1', display_name: 'Ada Núñez', email: 'ada@mail.example', type: 'personal' as const },
  { id: 'c2', display_name: 'Lakeside Dental', email: 'desk@lakeside.example', type: 'business' as const },
  { id: 'c3', display_name: 'Omar Haddad', email: 'omar@mail.example', type: 'personal' as const },
];

function findCustomers({ query }: Call): typeof customers {
  const text = query.get('q')?.toLowerCase() ?? '';
  const found = customers.filter(
    ({ display_name, type }) =>
      display_name.toLowerCase().includes(text) && [null, type].some((each) => each === query.get('type')),
  );
  return query.get('sort') === '-display_name' ? found.reverse() : found;
}

export const mocks = defineMocks({
  'GET /v2/customers': (call) =>
    call.query.has('format')
      ? refusal(422, 'The gallery has no files to export.')
      : pageOf(findCustomers(call)),
  'PUT /v2/customers/{customer_id}': ({ params }) => ({ id: params.customer_id }),
  'GET /v2/customers/{customer_id}/addresses': pageOf([
    {
      id: 'a1',
      street_num: '1100',
      street_name: 'Congress Ave',
      city: 'Austin',
      state: 'TX',
      postal_code: '78701',
      country: 'US',
    },
  ]),
  'GET /v2/audit_log': pageOf([
    {
      id: 'e1',
      action: 'update',
      created_at: '2026-03-01T15:00:00.000Z',
      description: {
        actor: 'Sam Staff',
        deed: 'changed customer',
        subject: { name: 'Ada Núñez', link: null },
        changes: [{ field: 'language', label: 'Language', before: 'English', after: 'Spanish' }],
      },
    },
  ]),
});
