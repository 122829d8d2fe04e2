import { notifyEvent } from './notifyEvent';

test.each([
  ['Yealink', 'check-sync;reboot=false', 'check-sync;reboot=true'],
  ['Grandstream', 'resync', 'check-sync;reboot=true'],
  ['Cisco', 'resync', 'reboot_now'],
  ['Polycom', 'check-sync', 'check-sync'],
])('a %s is told %s and %s', (brand, ...events) => {
  expect([notifyEvent(brand, 'resync'), notifyEvent(brand, 'reboot')]).toEqual(events);
});
