import { audited } from '../audit/audited';

export const provisioningRecords = [
  audited('provisioning_log', {
    kind: 'Provisioning requests',
    noun: 'a provisioning request of device',
    unnamed: 'a provisioning request',
    partOf: { table: 'devices', by: 'device_id' },
    fields: {
      device_id: null,
      ip_address: 'IP address',
      user_agent: 'User agent',
      file: 'File',
      served: 'Served',
    },
  }),
];
