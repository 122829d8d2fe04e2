import { route } from '../../core/http/route';
import { layOutKeys, readKeys } from './keys';
import { KeyChanges, Keys } from './schemas';

const path = '/v2/devices/{device_id}/keys';

export const keyRoutes = [
  route({
    method: 'GET',
    path,
    summary: "Read a phone's lamps, park keys and speed dials",
    access: 'office',
    permission: 'office.view',
    response: Keys,
    handle: ({ params, transact }) => transact((tx) => readKeys(tx, params.device_id)),
  }),
  route({
    method: 'PUT',
    path,
    summary: "Lay out a phone's keys, in place of all that it has",
    access: 'office',
    permission: 'office.keys',
    undoable: true,
    body: KeyChanges,
    current: (tx, params) => readKeys(tx, params.device_id),
    response: Keys,
    handle: ({ params: { device_id }, body, transact }) =>
      transact(async (tx) => {
        await layOutKeys(tx, device_id, body.keys);
        return readKeys(tx, device_id);
      }),
  }),
];
