import type { Tx } from '../../core/database/Database';
import type { Mail } from '../../core/mail/Mailer';
import { portalUrlOn } from './hosts';

export interface Letterhead {
  from: Pick<Mail, 'sender' | 'replyTo'>;
  /** What the mail's links begin with. */
  portalUrl: string;
}

/** Goes by the transaction's partner and never by a request's host, so no one can draw another partner's links. */
export async function letterheadOf(tx: Tx, publicUrl: string): Promise<Letterhead> {
  const { name, support_email, login_host, login_host_proven } = await tx
    .selectFrom('partners')
    .select(['name', 'support_email', 'login_host', 'login_host_proven'])
    .executeTakeFirstOrThrow();
  return {
    from: { sender: name, replyTo: support_email ?? undefined },
    portalUrl: portalUrlOn(login_host_proven ? login_host : null, publicUrl),
  };
}
