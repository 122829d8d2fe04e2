import { rm } from 'node:fs/promises';
import type { StepOf } from '@patchbay/shared-routing';
import { word } from '../asterisk/safe';
import { cacheFile, writeWhole } from '../files';
import { ifRefused, type AnswerOf } from '../Portal';
import type { Call } from './Call';
import { countOfNew, fixedZone, headingOf } from './mailboxWords';

type Mailbox = AnswerOf<'mailbox/open'>;
type Message = Mailbox['messages'][number];

const tries = 3;
const keys = { repeat: '5', next: '6', delete: '7' };
const anyKey = Object.values(keys).join('');

/** Plays a line's messages to its owner, and then those of the shared mailboxes that it is in. The portal holds them, and judges the PIN. */
export async function openMailbox(call: Call, step: StepOf<'mailbox'>): Promise<void> {
  const { channel, agent } = call;
  const line_id = word(step.line_id ?? '');
  call.stand('connected');
  await channel.answer();
  const mailbox = await signIn(call, line_id, step.skip_pin);

  if (mailbox) await listen(call, line_id, mailbox);
  for (const sharedId of (mailbox && step.shared_line_ids) ?? []) {
    const shared = await agent.portal
      .post('mailbox/open', { line_id: sharedId, member_line_id: line_id })
      .catch(ifRefused);
    const extension = agent.routing.snapshot.line(sharedId)?.extension?.extension;
    if (!shared?.messages.length || !extension) continue;
    await channel.play(['vm-extension']);
    await channel.speak('SAY DIGITS', word(extension), '');
    await listen(call, word(sharedId), shared);
  }
  await channel.play(['vm-goodbye']);
}

async function listen(call: Call, line_id: string, mailbox: Mailbox): Promise<void> {
  const { channel } = call;
  const unread = mailbox.messages.filter((message) => message.unread).length;
  for (const part of countOfNew(call.language, unread))
    await channel.speak(typeof part === 'number' ? 'SAY NUMBER' : 'STREAM FILE', part, '');
  for (const message of mailbox.messages) await offer(call, line_id, mailbox, message);
  if (mailbox.messages.length > 0) await channel.play(['vm-nomore']);
}

async function signIn(
  { channel, agent }: Call,
  line_id: string,
  skipsPin: boolean,
): Promise<Mailbox | undefined> {
  for (let attempt = 0; attempt < tries; attempt++) {
    const pin = skipsPin ? undefined : await channel.ask('vm-password', 30);
    const mailbox = await agent.portal.post('mailbox/open', { line_id, pin }).catch(ifRefused);
    if (mailbox) return mailbox;
    await channel.play(['vm-incorrect']);
  }
  return undefined;
}

async function offer(call: Call, line_id: string, mailbox: Mailbox, message: Message): Promise<void> {
  const { channel, agent } = call;
  const mark = (status: 'heard' | 'deleted'): Promise<unknown> =>
    agent.portal.post('mailbox/mark', { line_id, id: message.id, status }).catch(ifRefused);
  // It may have been deleted in the portal since the call began.
  const audio = await agent.portal.download(`mailbox/${line_id}/${word(message.id)}`).catch(ifRefused);
  if (!audio) return;

  const prompt = cacheFile(agent.settings, `playing-${call.id.replaceAll('.', '-')}`);
  writeWhole(`${prompt}.wav`, audio.content);
  try {
    let key: string | undefined;
    do {
      key = await introduce(call, mailbox, message);
      if (!key) await mark('heard');
      key ??= await channel.play([prompt, 'vm-repeat', 'vm-next', 'vm-delete', 'silence/3'], anyKey);
    } while (key === keys.repeat);

    if (key !== keys.delete) return;
    await mark('deleted');
    await channel.play(['vm-deleted']);
  } finally {
    await rm(`${prompt}.wav`, { force: true });
  }
}

/** Says what the box is set to say before a message. Resolves to the key that cut it short. */
async function introduce(
  { channel, language }: Call,
  mailbox: Mailbox,
  message: Message,
): Promise<string | undefined> {
  const digits = message.from_number?.replace(/^\+1|\D/g, '');
  const at = new Date(message.created_at);
  const seconds = Math.floor(at.getTime() / 1000);
  const parts = [
    () => channel.play(headingOf(language, message.unread), anyKey),
    ...(mailbox.say_time
      ? [
          () => channel.play(['vm-received'], anyKey),
          () =>
            channel.speak(
              'SAY DATETIME',
              seconds,
              anyKey,
              "Q 'digits/at' IMp",
              fixedZone(mailbox.timezone, at),
            ),
        ]
      : []),
    ...(mailbox.say_caller_id
      ? [
          () => channel.play([digits ? 'vm-from-phonenumber' : 'vm-unknown-caller'], anyKey),
          ...(digits ? [() => channel.speak('SAY DIGITS', digits, anyKey)] : []),
        ]
      : []),
    ...(mailbox.say_duration
      ? [() => channel.speak('SAY NUMBER', message.duration, anyKey), () => channel.play(['seconds'], anyKey)]
      : []),
  ];
  for (const part of parts) {
    const key = await part();
    if (key) return key;
  }
  return undefined;
}
