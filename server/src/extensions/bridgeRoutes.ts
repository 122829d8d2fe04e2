import { openFile } from '../core/files/longFiles';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import type { Pins } from '../core/Pins';
import { customers } from '../customers/resource';
import { createBridge, fileOfRecording, updateBridge } from './bridges';
import { listableByPin } from './byPin';
import { deleteEntry, deleteRecordings } from './dialPlan';
import { bridgeRecordings, bridges } from './resource';
import { NewBridge, BridgeChanges } from './schemas';

const listAll = listRoute(bridges, {
  path: '/v2/conference_bridges',
  summary: 'List conference bridges',
  access: 'staff',
  permission: 'service.view',
});

const listOfCustomer = childListRoute(bridges, {
  path: '/v2/customers/{customer_id}/conference_bridges',
  summary: "List a customer's conference bridges",
  access: 'staff',
  permission: 'service.view',
  parent: customers,
});

export const bridgeRoutes = (pins: Pins): Route[] => [
  listableByPin(listAll, pins),
  itemRoute(bridges, {
    path: '/v2/conference_bridges/{bridge_id}',
    summary: 'Read a conference bridge',
    access: 'staff',
    permission: 'service.view',
  }),
  listableByPin(listOfCustomer, pins),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/conference_bridges',
    summary: 'Add a conference bridge',
    access: 'staff',
    permission: 'lines.edit',
    undoable: true,
    body: NewBridge,
    status: 201,
    response: itemOf(bridges),
    handle: ({ params, body, transact }) =>
      transact((tx) => createBridge(tx, pins, params.customer_id, body)),
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/conference_bridges/{bridge_id}',
    summary: 'Change a conference bridge',
    access: 'staff',
    permission: 'lines.edit',
    undoable: { except: ['pin1', 'pin2'] },
    body: BridgeChanges,
    response: itemOf(bridges),
    handle: ({ params: { customer_id, bridge_id: id }, body, transact }) =>
      transact((tx) => updateBridge(tx, pins, { customer_id, id }, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}/conference_bridges/{bridge_id}',
    summary: "Delete a bridge and its recordings. Its numbers stay the customer's",
    access: 'staff',
    permission: 'lines.edit',
    handle: ({ params: { customer_id, bridge_id: id }, transact }) =>
      transact((tx) => deleteEntry(tx, { customer_id, id }, 'bridge')),
  }),
  childListRoute(bridgeRecordings, {
    path: '/v2/conference_bridges/{bridge_id}/recordings',
    summary: "List a bridge's recordings",
    access: 'staff',
    permission: 'messages.view',
    parent: bridges,
  }),
  route({
    method: 'GET',
    path: '/v2/bridge_recordings/{recording_id}/audio',
    summary: "Get a conference's recording",
    access: 'staff',
    permission: 'messages.view',
    response: bytes('A WAV file'),
    handle: ({ params, transact }) =>
      transact(async (tx) => {
        const { created_at } = await get(tx, bridgeRecordings, params.recording_id);
        const { contentType, content } = await openFile(
          tx,
          transact,
          await fileOfRecording(tx, params.recording_id),
        );
        return new Download(
          `conference-${created_at.slice(0, 19).replaceAll(':', '')}Z.wav`,
          contentType,
          content,
        );
      }),
  }),
  route({
    method: 'DELETE',
    path: '/v2/bridge_recordings/{recording_id}',
    summary: "Delete a conference's recording",
    access: 'staff',
    permission: 'messages.edit',
    handle: ({ params, transact }) =>
      transact(async (tx) => {
        await get(tx, bridgeRecordings, params.recording_id);
        await deleteRecordings(tx, 'id', params.recording_id);
      }),
  }),
];
