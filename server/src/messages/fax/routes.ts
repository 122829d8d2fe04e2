import { lineLimits, maxUploadBytes, messageLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import type { Config } from '../../core/config';
import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { conflict, notFound } from '../../core/http/Problem';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { object, oneOf, text } from '../../core/schema';
import { countAttempt } from '../../identity/throttle';
import { mostPages } from '../formats/limits';
import { faxTasks } from '../formats/tasks';
import { tiffPages } from '../formats/tiff';
import { lineListRoute } from '../lineListRoute';
import { changeMessage, findMessage, MessageChanges, readMessageFile } from '../mailbox';
import { asPdf, faxKey, readFax } from './documents';
import { senderRoutes } from './mail/routes';
import { faxFolders, faxMessages } from './resource';
import { cancelFax, checkSender, faxesPerPeriod, sendFax } from './sending';

const messages = '/v2/phone_lines/{line_id}/fax/messages';
const path = `${messages}/{fax_id}` as const;

export function faxRoutes({ config }: { config: Config }): Route[] {
  return [...messageRoutes, ...senderRoutes(config)];
}

const messageRoutes = [
  listRoute(faxFolders, {
    path: '/v2/fax/folders',
    summary: "Count each line's faxes",
    access: 'member',
    permission: 'messages.view',
  }),
  listRoute(faxMessages, {
    path: '/v2/fax/messages',
    summary: 'List the faxes of every line. `status=deleted` lists Trash',
    access: 'member',
    permission: 'messages.view',
  }),
  lineListRoute(faxMessages, 'fax', "List a line's faxes. `status=deleted` lists Trash"),
  route({
    method: 'POST',
    path: messages,
    summary: 'Queue a fax. Its `delivery_status` then says how it went',
    access: 'member',
    permission: 'messages.edit',
    query: object({
      to: text(lineLimits.destination),
      file_name: Type.Optional(text(messageLimits.fileName)),
    }),
    body: bytes('A text (UTF-8), PDF, Word, TIFF, JPEG, PNG or WebP file of at most 10 MB and 500 pages'),
    bodyLimit: maxUploadBytes,
    status: 201,
    response: itemOf(faxMessages),
    async handle({ params, query, body, actor, transact, aside, offload }) {
      await countAttempt(aside, [{ key: `fax by ${actor.userId}`, attempts: faxesPerPeriod }]);
      await aside((tx) => checkSender(tx, params.line_id, 'web'));
      const document = { content: body, ...(await offload().run(faxTasks.inspect, body)) };
      const fax = { lineId: params.line_id, to: query.to, fileName: query.file_name, document };
      return transact(async (tx) => get(tx, faxMessages, await sendFax(tx, fax)));
    },
  }),
  route({
    method: 'GET',
    path,
    summary: 'Read a fax, with its delivery status',
    access: 'member',
    permission: 'messages.view',
    response: itemOf(faxMessages),
    handle: ({ params: { line_id, fax_id }, transact }) =>
      transact(async (tx) => {
        await findMessage(tx, faxKey(line_id, fax_id));
        return get(tx, faxMessages, fax_id);
      }),
  }),
  route({
    method: 'PUT',
    path,
    summary: 'Mark a fax as read or unread, or restore it with `status: new`',
    access: 'member',
    permission: 'messages.edit',
    body: MessageChanges,
    response: itemOf(faxMessages),
    handle: ({ params: { line_id, fax_id }, body, transact }) =>
      transact(async (tx) => {
        await changeMessage(tx, faxKey(line_id, fax_id), body);
        return get(tx, faxMessages, fax_id);
      }),
  }),
  route({
    method: 'POST',
    path: `${path}/cancel`,
    summary: 'Cancel a fax that is `queued`. It answers 409 once the switch has taken it',
    access: 'member',
    permission: 'messages.edit',
    response: itemOf(faxMessages),
    handle: ({ params: { line_id, fax_id }, transact }) =>
      transact(async (tx) => {
        await findMessage(tx, faxKey(line_id, fax_id));
        await cancelFax(tx, fax_id);
        return get(tx, faxMessages, fax_id);
      }),
  }),
  route({
    method: 'DELETE',
    path,
    summary: 'Move a fax to Trash, from which it is purged after 30 days. This does not stop its sending',
    access: 'member',
    permission: 'messages.edit',
    handle: ({ params: { line_id, fax_id }, transact }) =>
      transact((tx) => changeMessage(tx, faxKey(line_id, fax_id), { status: 'deleted' })),
  }),
  route({
    method: 'GET',
    path: `${path}/file`,
    summary: "Get a fax's document",
    access: 'member',
    permission: 'messages.view',
    query: object({
      format: Type.Optional(oneOf(['original', 'pdf'], { description: '`pdf` converts a TIFF' })),
    }),
    response: bytes('The file as it was received or uploaded, or a PDF of it'),
    async handle({ params: { line_id, fax_id }, query, transact, offload }) {
      const { original } = await transact((tx) => readFax(tx, faxKey(line_id, fax_id)));
      const file = query.format === 'pdf' ? await asPdf(offload(), original) : original;
      if (!file) throw conflict('This file cannot be made into a PDF. Download the original instead.');
      const isShown = /^(application\/pdf|text\/plain)/.test(file.contentType);
      return new Download(file.fileName, file.contentType, file.content, isShown ? 'inline' : 'attachment');
    },
  }),
  route({
    method: 'GET',
    path: `${path}/image`,
    summary: 'Get one page of a TIFF fax as an image that a browser can show',
    access: 'member',
    permission: 'messages.view',
    query: object({ page: Type.Optional(Type.Integer({ minimum: 1, maximum: mostPages, default: 1 })) }),
    response: bytes('A PNG file'),
    async handle({ params: { line_id, fax_id }, query: { page = 1 }, transact, offload }) {
      const { content } = await transact((tx) => readMessageFile(tx, faxKey(line_id, fax_id)));
      if (!tiffPages(content)?.[page - 1]) throw notFound('page image');
      const image = await offload().run(faxTasks.pageImage, { tiff: content, index: page - 1 });
      if (!image) throw conflict('This page is damaged. Download the original instead.');
      return new Download(`page-${page}.png`, 'image/png', image, 'inline');
    },
  }),
];
