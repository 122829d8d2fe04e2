import { maxGreetingBytes } from '@patchbay/shared-api/rules';
import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { route } from '../../core/http/route';
import { playable } from '../formats/playable';
import {
  checkMailbox,
  describeGreeting,
  Greeting,
  readGreeting,
  removeGreeting,
  replaceGreeting,
} from './greeting';

const path = '/v2/phone_lines/{line_id}/voicemail/greeting';

export const greetingRoutes = [
  route({
    method: 'GET',
    path,
    summary: 'Read whether a line has a greeting of its own',
    access: 'member',
    permission: 'messages.view',
    response: Greeting,
    handle: ({ params, transact }) => transact((tx) => describeGreeting(tx, params.line_id)),
  }),
  route({
    method: 'PUT',
    path,
    summary: "Upload a line's greeting, in place of any that it has",
    access: 'member',
    permission: 'messages.edit',
    body: bytes('A recording such as MP3, M4A or WAV, of at most 2 minutes and 50 MB'),
    bodyLimit: maxGreetingBytes,
    response: Greeting,
    async handle({ params, body, actor, transact, aside, offload }) {
      await aside((tx) => checkMailbox(tx, actor, params.line_id));
      const wav = await playable(offload(), body);
      return transact(async (tx) => {
        await replaceGreeting(tx, actor, params.line_id, wav);
        return describeGreeting(tx, params.line_id);
      });
    },
  }),
  route({
    method: 'DELETE',
    path,
    summary: "Remove a line's greeting",
    access: 'member',
    permission: 'messages.edit',
    handle: ({ params, actor, transact }) => transact((tx) => removeGreeting(tx, actor, params.line_id)),
  }),
  route({
    method: 'GET',
    path: `${path}/audio`,
    summary: "Get a line's greeting",
    access: 'member',
    permission: 'messages.view',
    response: bytes('A WAV file'),
    async handle({ params, transact }) {
      const { contentType, content } = await transact((tx) => readGreeting(tx, params.line_id));
      return new Download('greeting.wav', contentType, content);
    },
  }),
];
