import { freshEmail, freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { freshNumber, send } from './testing/files';

const { addPartner } = await startTestServer();

test.each([
  {
    kind: 'customers',
    list: 'customers?embed=default_address',
    header: ['email', 'name', 'phone', 'address', 'language'],
    key: freshEmail(),
    before: ['Al Park', '5125550188 x12', '1 Elm St, Austin, TX 78701', 'es'],
    after: ['Al Lee', '5125550199', '2 Oak St, Austin, TX 78701', ''],
    differing: ['last_name', 'phone', 'phone_extension', 'address'],
    updated: {
      last_name: 'Lee',
      phone_extension: null,
      language: 'es',
      default_address: { street_num: '2' },
    },
  },
  {
    kind: 'numbers',
    list: 'phone_numbers',
    header: ['number', 'name', 'city'],
    key: freshNumber(),
    before: ['Desk', 'Austin'],
    after: ['Lobby', ''],
    differing: ['friendly_name'],
    updated: { friendly_name: 'Lobby', city: 'Austin' },
  },
  {
    kind: 'devices',
    list: 'devices',
    header: ['mac', 'model', 'byod', 'comment'],
    key: freshMac(),
    before: ['T54W', 'no', 'Shelf 2'],
    after: ['T54W', 'yes', ''],
    differing: ['byod'],
    updated: { byod: true, comment: 'Shelf 2' },
  },
])('$kind that differ are shown, and updated only when asked, where the row has a value', async (sample) => {
  const { staff } = await addPartner();
  const { kind, header, key } = sample;
  const stored = async () => (await staff.get(`/v2/${sample.list}`)).data;
  const [before, after] = [sample.before, sample.after].map((cells) => [header, [key, ...cells]]);
  await send(staff, kind, before);
  const untouched = await stored();
  expect(await send(staff, kind, before)).toMatchObject({ existing: 1, differing: 0 });

  const { differences } = await send(staff, kind, after);
  expect(differences.map(({ field }) => field)).toEqual(sample.differing);
  expect(await stored()).toEqual(untouched);

  expect(await send(staff, `${kind}?update=true`, after)).toMatchObject({ status: 200, differing: 1 });
  expect(await stored()).toMatchObject([sample.updated]);
  expect((await send(staff, kind, after)).differing).toBe(0);
});

test("a contact's extension stays when the file has the same number without one", async () => {
  const { staff } = await addPartner();
  const file = (phone: string) => `name,email,phone\nAl Park,al@park.example,${phone}`;
  await send(staff, 'customers', file('512-555-0188 x12'));
  expect((await send(staff, 'customers', file('512-555-0188'))).differing).toBe(0);
  await send(staff, 'customers?update=true', file('512-555-0189'));
  expect((await staff.get('/v2/customers')).data).toMatchObject([{ phone_extension: null }]);
});
