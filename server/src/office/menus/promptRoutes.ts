import { maxGreetingBytes, officeLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { object, oneOf, text, timestamp } from '../../core/schema';
import { playable } from '../../messages/formats/playable';
import { menus } from './menus';
import { expectRecording, readPrompt, setPrompt } from './prompts';
import type { Speech } from './Speech';

const path = '/v2/menus/{menu_id}/prompt';

export function promptRoutes(speech: Speech): Route[] {
  return [
    route({
      method: 'PUT',
      path,
      summary: "Upload a menu's prompt, in place of any that it has",
      access: 'office',
      permission: 'office.greetings',
      body: bytes('A recording such as MP3, M4A or WAV, of at most 3 minutes and 50 MB'),
      bodyLimit: maxGreetingBytes,
      response: itemOf(menus),
      async handle({ params: { menu_id }, body, reader, transact, offload }) {
        await get(reader, menus, menu_id);
        const wav = await playable(offload(), body);
        return transact((tx) => setPrompt(tx, menu_id, wav).then(() => get(tx, menus, menu_id)));
      },
    }),
    route({
      method: 'POST',
      path: `${path}/speak`,
      summary: "Have a text spoken as a menu's prompt. A server that has no speech program answers 503",
      access: 'office',
      permission: 'office.greetings',
      body: object({ text: text(officeLimits.promptText), language: Type.Optional(oneOf(['en', 'es'])) }),
      response: itemOf(menus),
      async handle({ params: { menu_id }, body, reader, transact, offload }) {
        await get(reader, menus, menu_id);
        const wav = await playable(offload(), await speech.say(body.text, body.language ?? 'en'));
        return transact((tx) => setPrompt(tx, menu_id, wav, body.text).then(() => get(tx, menus, menu_id)));
      },
    }),
    route({
      method: 'POST',
      path: `${path}/by_phone`,
      summary:
        "Get a code with which one of the customer's phones can record a menu's prompt in the next 15 minutes",
      access: 'office',
      permission: 'office.greetings',
      response: object({ dial: Type.String(), until: timestamp() }),
      handle: ({ params, transact }) => transact((tx) => expectRecording(tx, params.menu_id)),
    }),
    route({
      method: 'DELETE',
      path,
      summary: "Remove a menu's prompt",
      access: 'office',
      permission: 'office.greetings',
      handle: ({ params, transact }) => transact((tx) => setPrompt(tx, params.menu_id, null)),
    }),
    route({
      method: 'GET',
      path: `${path}/audio`,
      summary: "Get a menu's prompt",
      access: 'office',
      permission: 'office.view',
      response: bytes('A WAV file'),
      async handle({ params, transact }) {
        const { contentType, content } = await transact((tx) => readPrompt(tx, params.menu_id));
        return new Download('prompt.wav', contentType, content);
      },
    }),
    route({
      method: 'GET',
      path: '/v2/speech',
      summary: 'Read whether this server can speak a typed prompt',
      access: 'office',
      permission: 'office.view',
      response: object({ is_available: Type.Boolean() }),
      handle: async () => ({ is_available: await speech.isAvailable() }),
    }),
  ];
}
