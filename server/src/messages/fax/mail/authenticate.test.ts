import {
  compose,
  faxAddress,
  faxDomain,
  openSmtp,
  ownServer,
  sign,
  startMailWorld,
  type Handover,
} from '../../testing/mailWorld';

const { dns, port, deliver, withSender, takeFaxes } = await startMailWorld();
const { from, domain, told } = await withSender();
const otherNumber = `9075550177@${faxDomain}`;
const forger = 'mallory@forger.example';
const weekAgo = () => new Date(Date.now() - 8 * 86_400_000);

const plain = (fields = {}) => compose({ from, ...fields });
const signed = async (fields = {}, options = {}, signer = domain) =>
  sign(await plain(fields), signer, options);

type Case = [string, () => Promise<string>, Partial<Handover>?];

beforeEach(() => dns.zone.clear());

describe('nothing is faxed, and nothing is mailed back, for', () => {
  test.each<Case>([
    ['a mail with no proof', plain],
    [
      'a forged Authentication-Results',
      () =>
        plain({
          headers: { 'Authentication-Results': `mx.acme.example; dkim=pass header.d=${domain}; spf=pass` },
        }),
    ],
    [
      'a forged Received',
      () => plain({ headers: { Received: `from mail.${domain} ([${ownServer}]) by mx.acme.example` } }),
      { client: null },
    ],
    ["another domain's signature", () => signed({}, {}, 'forger.example')],
    ["another domain's SPF", plain, { sender: forger, client: ownServer }],
    ['a domain that only ends alike', () => signed({}, {}, `not${domain}`)],
    [
      "the sender's address as a name",
      () => signed({ from: { name: from, address: forger } }, {}, 'forger.example'),
    ],
    [
      'a From above the signed one',
      async () => `From: ${from}\r\n${await signed({ from: `eve@${domain}` })}`,
    ],
    [
      'two addresses in From',
      async () => sign((await plain()).replace(/^From: .*/m, `From: ${from}, ${forger}`), domain),
    ],
    ['a changed body', async () => (await signed()).replace('Please see', 'Do not see')],
    ['a body that is signed in part', () => signed({}, { maxBodyLength: 20 })],
    ['a second Content-Type', async () => `Content-Type: text/plain\r\n${await signed()}`],
    [
      'a header that ends early for some readers',
      async () => (await signed()).replace('\r\n\r\n', '\r\n\r\r\nX: y\r\n\r\n'),
    ],
    ['a SHA-1 signature', () => signed({}, { algorithm: 'rsa-sha1' })],
    ['an old signature', () => signed({}, { signTime: weekAgo() })],
    ['a signed mail sent on to another number', signed, { to: [otherNumber] }],
    [
      'the same, with that number added in Cc',
      async () => `Cc: ${otherNumber}\r\n${await signed()}`,
      { to: [otherNumber] },
    ],
    ['the same, beside the real number', signed, { to: [faxAddress, otherNumber] }],
    ['a signature that leaves out To', () => signed({}, { headerList: 'from:subject:date' })],
    ['a colleague who is not listed', () => signed({ from: `eve@${domain}` })],
  ])('%s', async (_, mail, handover = {}) => {
    expect(await deliver(await mail(), { sender: from, ...handover })).toMatch(/^550 /);
    expect([await takeFaxes(), await told()]).toEqual([[], []]);
  });

  test('a subdomain, where DMARC asks for the very domain', async () => {
    dns.zone.set(`_dmarc.${domain}`, 'v=DMARC1; p=none; adkim=s; aspf=s');
    const handover = { sender: `bounces@news.${domain}`, client: ownServer };
    expect(await deliver(await signed({}, {}, `news.${domain}`), handover)).toMatch(/^550 /);
  });

  test("a mail that is only the MX's own, though SPF names the MX", async () => {
    dns.zone.set(domain, 'v=spf1 ip4:127.0.0.1 -all');
    expect(await deliver(await plain(), { sender: from, client: null })).toMatch(/^550 /);
  });
});

test('a forger learns neither who is listed, nor has their own DNS asked', async () => {
  const replyTo = async (address: string) =>
    deliver(await signed({ from: address }, {}, 'forger.example'), { sender: forger });
  expect(await replyTo(from)).toBe(await replyTo('nobody@mail.example'));
  expect(dns.asked.filter((name) => name.endsWith('forger.example'))).toEqual([]);
});

test.each<Case>([
  ['DKIM alone', signed, { sender: 'bounces@mailer.example', client: null }],
  ['DKIM, with the number in Cc', () => signed({ to: 'max@mail.example', cc: `Max's fax <${faxAddress}>` })],
  ["a subdomain's DKIM", () => signed({}, {}, `mail.${domain}`)],
  ['SPF alone', plain, { client: ownServer }],
  ["a subdomain's SPF", plain, { sender: `bounces@mail.${domain}`, client: ownServer }],
  ['SPF, with the number in Bcc', () => signed({ to: 'max@mail.example' }), { client: ownServer }],
  ['DKIM, from a name and capitals', () => signed({ from: `"Núñez, Ada" <${from.toUpperCase()}>` })],
])('a mail is faxed on %s', async (_, mail, handover = {}) => {
  expect(await deliver(await mail(), { sender: from, ...handover })).toMatch(/^250 /);
  expect(await takeFaxes()).toHaveLength(1);
});

test('a copy of a signed mail is no new fax, though what is not signed was changed', async () => {
  const mail = await signed({}, { headerList: 'from:to:date' });
  for (const copy of [mail, mail.replace(/^Message-ID: </m, 'Message-ID: <copy')])
    expect(await deliver(copy, { sender: from })).toMatch(/^250 /);
  expect(await takeFaxes()).toHaveLength(1);
});

test("one mail's client does not vouch for the next on the connection", async () => {
  const smtp = await openSmtp(port);
  expect(await smtp.send(await plain(), { sender: from, client: ownServer })).toMatch(/^250 /);
  expect(await smtp.send(await plain(), { sender: from, client: null })).toMatch(/^550 /);
  smtp.close();
  expect(await takeFaxes()).toHaveLength(1);
});

test.each([
  ['key', `mail._domainkey.${domain}`, signed],
  ['SPF record', domain, plain],
  ['DMARC record', `_dmarc.${domain}`, signed],
])('a mail is put off while DNS fails for its %s', async (_, name, mail) => {
  dns.zone.set(name, null);
  expect(await deliver(await mail(), { sender: from })).toMatch(/^451 .*DNS/);
});
