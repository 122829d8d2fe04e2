import { parseNumber } from '@patchbay/shared-routing';
import { asPartner } from '../../../core/database/asPartner';
import type { Database, Tx } from '../../../core/database/Database';
import { Problem } from '../../../core/http/Problem';
import { digest } from '../../../core/secrets';
import type { FileWorkers } from '../../../core/workers/FileWorkers';
import { countAttempt } from '../../../identity/throttle';
import { lockLineById } from '../../../lines/lock';
import { faxTasks } from '../../formats/tasks';
import { faxesPerPeriod, sendFax } from '../sending';
import type { Recipient } from './addresses';
import type { MailedFax } from './attachments';
import type { Envelope } from './authenticate';
import { isFirstCopy } from './copies';
import type { Heading } from './heading';
import { refusalNotice, welcome, type Refusal } from './notices';
import { rejections, type Rejection } from './replies';
import { claimsOf, confirmClaim, holdClaim, type Claim } from './senders';

export interface Needs {
  database: Database;
  fileWorkers: FileWorkers;
}

export interface Delivery extends Omit<Envelope, 'recipients'> {
  mail: Buffer;
  recipients: Recipient[];
  dnsServers: string[];
  signal: AbortSignal;
}

/** A mail that is known to be from its From address. */
interface Genuine extends Heading {
  signatureIds: string[];
}

/** A rule that forwards our own notices to a fax number would otherwise be answered for ever. */
const emptyMailsAnswered = 5;

/**
 * Resolves once all that the mail leads to has committed: its faxes, and the notices of those that are refused.
 * Nothing is mailed to an address that is not proven to have written; that is a `Rejection`.
 */
export async function receiveMail(needs: Needs, delivery: Delivery): Promise<void> {
  const { database, fileWorkers } = needs;
  const { mail, recipients, signal } = delivery;
  const genuine = await prove(needs, delivery);
  const unscoped = database.as(null);

  const codes = recipients.flatMap((recipient) => ('code' in recipient ? [recipient.code] : []));
  for (const code of codes) await unscoped((tx) => confirm(tx, genuine, code));
  const numbers = recipients.flatMap((recipient) => ('number' in recipient ? [recipient.number] : []));
  if (numbers.length === 0) return;

  const claim = (await unscoped((tx) => claimsOf(tx, genuine.from))).find(({ is_confirmed }) => is_confirmed);
  if (!claim) throw rejections.notASender();
  const partnerId = claim.partner_id;
  const offload = fileWorkers.for({ partnerId, userId: claim.id }, signal);
  const attached = await offload.run(faxTasks.mailToFax, mail).catch(refusalOf);

  await database.as({ partnerId })(async (tx) => {
    // Two deliveries at once take turns here. The sender may have been removed while the mail was read.
    await lockLineById(tx, claim.phone_line_id);
    if (!(await claimsOf(tx, genuine.from)).some(({ id, is_confirmed }) => id === claim.id && is_confirmed))
      throw rejections.notASender();
    const document = attached ?? (await refuseEmpty(tx, genuine));
    for (const number of numbers) await faxTo(tx, claim, genuine, number, document);
  });
}

async function prove({ database, fileWorkers }: Needs, delivery: Delivery): Promise<Genuine> {
  const { mail, sender, recipients, client, dnsServers, signal } = delivery;
  const heading = await fileWorkers.for({ partnerId: 'unknown' }, signal).run(faxTasks.readMailHeading, mail);
  if (!heading) throw rejections.ambiguous();
  if (sender === '' || heading.author === 'reply') throw rejections.automatic();

  const { from } = heading;
  const claims = await database.as(null)((tx) => claimsOf(tx, from));
  const codes = recipients.flatMap((recipient) => ('code' in recipient ? [digest(recipient.code)] : []));
  const claim =
    claims.find(({ code_hash }) => code_hash && codes.includes(code_hash)) ??
    claims.find(({ is_confirmed }) => is_confirmed);
  if (!claim) throw codes.length > 0 ? rejections.wrongCode() : rejections.notASender();

  // In the turn of the reseller who would send the fax, so that a domain with slow DNS holds up no other's.
  const offload = fileWorkers.for({ partnerId: claim.partner_id, userId: claim.id }, signal);
  const envelope = { sender, client, recipients: recipients.map(({ address }) => address) };
  const { result, signatureIds } = await offload.run(faxTasks.authenticateMail, {
    mail,
    from,
    envelope,
    dnsServers,
  });
  if (result === 'unknown') throw rejections.noDns();
  if (result === 'unproven') throw rejections.notASender();
  return { ...heading, signatureIds };
}

async function confirm(tx: Tx, { from }: Genuine, code: string): Promise<void> {
  const claim = await holdClaim(tx, from, code);
  if (!claim) throw rejections.wrongCode();
  if (claim.is_confirmed) return;
  await asPartner(tx, claim.partner_id, async () => {
    await confirmClaim(tx, from, claim.id);
    await welcome.enqueue(tx, { senderId: claim.id, to: from });
  });
}

async function faxTo(
  tx: Tx,
  claim: Claim,
  mail: Genuine,
  number: string,
  attached: MailedFax | Refusal,
): Promise<void> {
  const { from, subject, fingerprint, signatureIds } = mail;
  const dialed = parseNumber(number)?.number ?? number;
  const fingerprints = [fingerprint, ...signatureIds].map((mark) => digest(`${mark} ${dialed}`));
  if (!(await isFirstCopy(tx, fingerprints))) return;

  await count(tx, `fax by ${from}`, faxesPerPeriod, rejections.tooMany);
  const fax = { lineId: claim.phone_line_id, to: number, mailedBy: from };
  // A fax is refused before any of it is written.
  const refusal =
    'reason' in attached
      ? attached
      : await sendFax(tx, { ...fax, ...attached }).then(() => undefined, refusalOf);
  if (refusal) await refusalNotice.enqueue(tx, { senderId: claim.id, to: from, number, subject, ...refusal });
}

async function refuseEmpty(tx: Tx, { from, author }: Genuine): Promise<Refusal> {
  if (author !== 'person') throw rejections.nothingAttached();
  await count(tx, `empty fax by ${from}`, emptyMailsAnswered, rejections.nothingAttached);
  return { reason: 'Nothing was attached. The text of a mail is not faxed, so attach the document.' };
}

function count(tx: Tx, key: string, attempts: number, beyond: () => Rejection): Promise<void> {
  return countAttempt((work) => work(tx), [{ key, attempts }]).catch((error: unknown) => {
    throw error instanceof Problem ? beyond() : error;
  });
}

/** What trying again would not change. Anything else is thrown on. */
function refusalOf(error: unknown): Refusal {
  if (!(error instanceof Problem) || ![409, 422].includes(error.status)) throw error;
  const { attachment, file, to } = error.errors ?? {};
  return { reason: file ?? to ?? error.message, attachment };
}
