import { Type } from 'typebox';
import { batch } from '../core/http/batch';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { route } from '../core/http/route';
import { oneOf, partial } from '../core/schema';
import { playable } from '../messages/formats/playable';
import { printable } from '../messages/formats/printable';
import { wavType } from '../messages/formats/wav';
import { Receipt, SwitchEvent } from './events';
import { takeEvents } from './intake';
import { mediaForSwitch, stageMedia } from './media';

const media = {
  path: '/switch/v1/media/{media_id}',
  access: 'switch',
  params: { media_id: Type.String({ pattern: '^[\\w.-]{1,100}$' }) },
} as const;

export const intakeRoutes = [
  route({
    method: 'POST',
    path: '/switch/v1/events',
    summary: 'Report what has happened. Each event takes effect once, and an unusable one stops no other',
    access: 'switch',
    body: batch(SwitchEvent),
    response: Receipt,
    handle: ({ body, transact }) => transact((tx) => takeEvents(tx, body)),
  }),
  route({
    method: 'PUT',
    ...media,
    summary: 'Upload a recording, a voicemail or a fax, before the event that names it',
    query: partial({
      offset: Type.Integer({
        minimum: 0,
        maximum: 2 ** 40,
        description: 'For a recording in parts: how many bytes came before this one',
      }),
    }),
    body: bytes('A WAV or TIFF file, or a part of a recording'),
    bodyLimit: 64 * 1024 * 1024,
    handle: ({ params, query, body, transact }) =>
      transact((tx) => stageMedia(tx, params.media_id, body, query.offset)),
  }),
  route({
    method: 'GET',
    ...media,
    summary:
      'Get a greeting or an outgoing fax that a plan or a command names, or an upload that still waits',
    query: partial({
      as: oneOf(['pdf', 'wav'], {
        description:
          '`pdf` converts text or a TIFF, and `wav` a recording to 8 kHz. Other files come as they are',
      }),
    }),
    response: bytes('The file'),
    async handle({ params, query, transact, offload }) {
      const file = await transact((tx) => mediaForSwitch(tx, params.media_id));
      if (query.as === 'wav' && file.contentType === wavType)
        return new Download(params.media_id, wavType, await playable(offload(), file.content));
      const { contentType, content } =
        query.as === 'pdf' ? await printable(offload(file.partnerId), file) : file;
      return new Download(params.media_id, contentType, content);
    },
  }),
];
