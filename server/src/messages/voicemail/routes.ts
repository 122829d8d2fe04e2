import { Type } from 'typebox';
import { recordOpening } from '../../core/audit/recordOpening';
import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { nullable, object } from '../../core/schema';
import { lineListRoute } from '../lineListRoute';
import { changeMessage, findMessage, MessageChanges } from '../mailbox';
import { readRecording, voicemailKey } from './audio';
import { countForward, Forwarding, forwardVoicemail } from './forward';
import { mailedAudioPath, type MailedLinks } from './MailedLinks';
import { voicemailFolders, voicemailMessages } from './resource';

const path = '/v2/phone_lines/{line_id}/voicemail/messages/{message_id}';

export function voicemailRoutes(links: MailedLinks): Route[] {
  return [
    listRoute(voicemailFolders, {
      path: '/v2/voicemail/folders',
      summary: "Count each line's voicemail",
      access: 'member',
      permission: 'messages.view',
    }),
    listRoute(voicemailMessages, {
      path: '/v2/voicemail/messages',
      summary: 'List the voicemail of every line. `status=deleted` lists Trash',
      access: 'member',
      permission: 'messages.view',
    }),
    lineListRoute(voicemailMessages, 'voicemail', "List a line's voicemail. `status=deleted` lists Trash"),
    route({
      method: 'PUT',
      path,
      summary: 'Mark a voicemail as read or unread, or restore it with `status: new`',
      access: 'member',
      permission: 'messages.edit',
      body: MessageChanges,
      response: itemOf(voicemailMessages),
      handle: ({ params: { line_id, message_id }, body, transact }) =>
        transact(async (tx) => {
          await changeMessage(tx, voicemailKey(line_id, message_id), body);
          return get(tx, voicemailMessages, message_id);
        }),
    }),
    route({
      method: 'DELETE',
      path,
      summary: 'Move a voicemail to Trash, from which it is purged after 30 days',
      access: 'member',
      permission: 'messages.edit',
      handle: ({ params: { line_id, message_id }, transact }) =>
        transact((tx) => changeMessage(tx, voicemailKey(line_id, message_id), { status: 'deleted' })),
    }),
    route({
      method: 'GET',
      path: `${path}/audio`,
      summary: "Get a voicemail's recording",
      access: 'member',
      permission: 'messages.view',
      response: bytes('A WAV file'),
      async handle({ params: { line_id, message_id }, transact }) {
        const { audio } = await transact((tx) => readRecording(tx, voicemailKey(line_id, message_id)));
        return new Download(audio.fileName, audio.contentType, audio.content);
      },
    }),
    route({
      method: 'GET',
      path: `${path}/transcript`,
      summary: "Read a voicemail's transcript. For staff this is audited, as hearing it is",
      access: 'member',
      permission: 'messages.view',
      response: object({ transcript: nullable(Type.String()) }),
      handle: ({ params: { line_id, message_id }, transact }) =>
        transact(async (tx) => {
          const { file_id } = await findMessage(tx, voicemailKey(line_id, message_id));
          const found = await tx
            .selectFrom('transcripts')
            .select('text')
            .where('id', '=', message_id)
            .executeTakeFirst();
          if (found?.text) await recordOpening(tx, file_id);
          return { transcript: found?.text ?? null };
        }),
    }),
    route({
      method: 'POST',
      path: `${path}/forward`,
      summary: 'Mail a voicemail to someone, as an attachment',
      access: 'member',
      permission: 'messages.edit',
      body: Forwarding,
      async handle({ params: { line_id, message_id }, body, actor, transact, aside }) {
        await countForward(aside, actor);
        await forwardVoicemail(transact, voicemailKey(line_id, message_id), body);
      },
    }),
    route({
      method: 'GET',
      path: mailedAudioPath,
      summary: "Get a voicemail's recording by the link in its notice",
      access: 'public',
      query: object({ token: Type.String(), download: Type.Optional(Type.Boolean()) }),
      response: bytes('A WAV file'),
      async handle({ query: { token, download } }) {
        const { audio } = await links.open(token);
        return new Download(
          audio.fileName,
          audio.contentType,
          audio.content,
          download ? 'attachment' : 'inline',
        );
      },
    }),
  ];
}
