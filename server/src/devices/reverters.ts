import { changesIn, reverter } from '../audit/revert/reverter';
import { layOutKeys } from './keys/keys';
import { KeyChanges } from './keys/schemas';
import { DeviceChanges, PortChanges } from './schemas';
import { updateDevice } from './updateDevice';
import { updatePort } from './updatePort';

/** A change of custom settings leaves those that it does not name. */
function exactly(now: unknown, was: unknown): object {
  return { ...Object.fromEntries(Object.keys(Object(now)).map((name) => [name, null])), ...Object(was) };
}

export const deviceReverters = [
  reverter('devices', {
    comparable: (device) => ({ ...device, keys: device.keys ?? [] }),
    async update(tx, { now, was, before }) {
      const custom_settings = exactly(now.custom_settings, was.custom_settings);
      await updateDevice(tx, was.id, changesIn(DeviceChanges, { ...before, custom_settings }));
      if ('keys' in before)
        await layOutKeys(tx, was.id, changesIn(KeyChanges, { keys: was.keys ?? [] }).keys);
    },
  }),
  reverter('ports', {
    update(tx, { now, was, before }) {
      const custom_settings = exactly(now.custom_settings, was.custom_settings);
      return updatePort(tx, was.device_id, was.id, changesIn(PortChanges, { ...before, custom_settings }));
    },
  }),
];
