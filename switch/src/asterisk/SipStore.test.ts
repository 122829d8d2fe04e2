import { SipStore } from './SipStore';

const owner = (name: string, digest: string, ...endpoints: string[]) => ({
  name,
  digest,
  objects: () =>
    endpoints.map((each) => ({ type: 'endpoint', name: each, fields: { on: true, unset: undefined } })),
});

test('only what has changed is written, also by the next agent, and nothing is left of what has gone', async () => {
  const database = new Map();
  const written = [];
  const manager = {
    readFamily: async (family) =>
      new Map(
        [...database].flatMap(([key, value]) =>
          key.startsWith(`/${family}/`) ? [[key.slice(family.length + 2), value]] : [],
        ),
      ),
    async send({ Action, Family, Key, Val }) {
      written.push(Key);
      return Action === 'DBPut'
        ? database.set(`/${Family}/${Key}`, Val)
        : database.delete(`/${Family}/${Key}`);
    },
  };
  await new SipStore(manager).replaceAll([
    owner('ann', '1', 'ann'),
    owner('bob', '1', 'bob', 'bob2'),
    owner('cy', '1', 'cy'),
  ]);
  written.length = 0;
  await new SipStore(manager).replaceAll([owner('ann', '1', 'ann'), owner('bob', '2', 'bob')]);

  expect(written.join()).not.toContain('ann');
  expect(Object.fromEntries(database)).toEqual({
    '/sip/endpoint/ann': '{"on":"yes"}',
    '/sip/endpoint/bob': '{"on":"yes"}',
    '/owners/ann': '1 endpoint/ann',
    '/owners/bob': '2 endpoint/bob',
  });
});
