// Whether a mail is from the domain that it names. What its own headers say of that is never read. It runs in a worker.
import { Resolver } from 'node:dns/promises';
import { dkimVerify, dmarc, spf, type DKIMResult, type DNSResolver } from 'mailauth';
import { getDomain } from 'tldts';
import { domainOf, plainAddress } from './addresses';
import { addressesIn } from './heading';

declare module 'mailauth' {
  /** What the library gives, and its types leave out. */
  interface DKIMResult {
    algo?: string;
    signTime?: string | null;
    canonBodyLengthLimited?: boolean;
    signingHeaders?: { headers: string[] };
  }
}

/** How a mail reached the MX. */
export interface Envelope {
  /** Empty for a bounce. */
  sender: string;
  recipients: string[];
  /** Unknown if the MX did not say. */
  client?: { ip: string; helo?: string };
}

interface Claim {
  mail: Buffer;
  from: string;
  envelope: Envelope;
  dnsServers: string[];
}

export interface Verdict {
  /** `unknown` is for want of an answer from DNS. */
  result: 'genuine' | 'unproven' | 'unknown';
  /** Those that hold. A copy of the mail still has one, whatever else was changed in it. */
  signatureIds: string[];
}

/** For all of a mail's look-ups. A worker's own limit counts only the time that it computes. */
const dnsLimitMs = 10_000;

/** Longer than mail servers keep trying, and shorter than a copy of a mail is known. */
const signatureLifeMs = 7 * 86_400_000;

export async function authenticate({ mail, from, envelope, dnsServers }: Claim): Promise<Verdict> {
  const resolver = resolverOf(dnsServers);
  const domain = domainOf(from);
  const policy = await dmarc({ headerFrom: from, resolver });
  if (!policy || policy.status.result === 'temperror') return { result: 'unknown', signatureIds: [] };
  const { alignment } = policy;
  const isAligned = (other: string, isStrict = false): boolean =>
    isStrict ? other.toLowerCase() === domain : organisationOf(other) === organisationOf(domain);

  // Only the sender's own domain is asked, so a forger's slow name servers hold nobody up.
  const { results } = await dkimVerify(mail, {
    resolver: async (name, type) => (isAligned(name) ? resolver(name, type) : []),
  });
  const signatures = results.filter(
    ({ signingDomain }) => signingDomain && isAligned(signingDomain, alignment?.dkim.strict),
  );
  const sound = signatures.filter((signature) => vouchesFor(signature, from));
  const signatureIds = sound.flatMap(({ id }) => id ?? []);
  // A signature does not cover the envelope, so whoever has a signed mail could send it on to any number.
  const named = sound.flatMap((signature) => signedFields(signature, 'to', 'cc').flatMap(addressesIn));
  const { sender, recipients, client } = envelope;
  if (recipients.every((address) => named.includes(plainAddress(address))))
    return { result: 'genuine', signatureIds };

  const path =
    client && isAligned(domainOf(sender), alignment?.spf.strict)
      ? [await spf({ ...client, sender, resolver })]
      : [];
  if (path[0]?.status.result === 'pass') return { result: 'genuine', signatureIds };
  const isUnknown = [...signatures, ...path].some(({ status }) => status.result === 'temperror');
  return { result: isUnknown ? 'unknown' : 'unproven', signatureIds: [] };
}

function vouchesFor(signature: DKIMResult, from: string): boolean {
  const signedAt = Date.parse(signature.signTime ?? signedFields(signature, 'date').join());
  return (
    signature.status.result === 'pass' &&
    // Anything can be added to a body that is signed only in part.
    !signature.canonBodyLengthLimited &&
    /sha256$/i.test(signature.algo ?? '') &&
    Math.abs(Date.now() - signedAt) < signatureLifeMs &&
    signedFields(signature, 'from').flatMap(addressesIn).join() === from
  );
}

function signedFields({ signingHeaders }: DKIMResult, ...names: string[]): string[] {
  return (signingHeaders?.headers ?? []).flatMap((line) => {
    const [name = '', ...value] = line.split(':');
    return names.includes(name.trim().toLowerCase()) ? [value.join(':').replace(/\r?\n/g, '')] : [];
  });
}

/** Such as `example.co.uk` for `mail.example.co.uk`. */
function organisationOf(name: string): string {
  return getDomain(name.toLowerCase(), { allowPrivateDomains: true, extractHostname: false }) ?? name;
}

function resolverOf(servers: string[]): DNSResolver {
  const resolver = new Resolver({ timeout: 3000, tries: 2 });
  if (servers.length > 0) resolver.setServers(servers);
  const limit = AbortSignal.timeout(dnsLimitMs);
  limit.addEventListener('abort', () => resolver.cancel());
  return async (name, type) => {
    limit.throwIfAborted();
    // The library's type leaves out the MX records that it also asks for.
    return resolver.resolve(name, type) as ReturnType<DNSResolver>;
  };
}
