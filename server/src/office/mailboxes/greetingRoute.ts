import { maxGreetingBytes } from '@patchbay/shared-api/rules';
import { lockOwned } from '../../business/lockOwned';
import { bytes } from '../../core/http/bytes';
import { route } from '../../core/http/route';
import { playable } from '../../messages/formats/playable';
import { describeGreeting, Greeting, replaceGreeting } from '../../messages/greeting/greeting';
import { sharedMailboxes } from './mailboxes';

/** For an office's administrator, who does not otherwise reach the line that a shared mailbox is. */
export const mailboxGreetingRoute = route({
  method: 'PUT',
  path: '/v2/customers/{customer_id}/shared_mailboxes/{mailbox_id}/greeting',
  summary: "Upload a shared mailbox's greeting, in place of any that it has",
  access: 'office',
  permission: 'office.greetings',
  body: bytes('A recording such as MP3, M4A or WAV, of at most 2 minutes and 50 MB'),
  bodyLimit: maxGreetingBytes,
  response: Greeting,
  async handle({ params: { customer_id, mailbox_id: id }, body, actor, transact, aside, offload }) {
    await aside((tx) => lockOwned(tx, sharedMailboxes, { customer_id, id }));
    const wav = await playable(offload(), body);
    return transact(async (tx) => {
      await replaceGreeting(tx, actor, id, wav);
      return describeGreeting(tx, id);
    });
  },
});
