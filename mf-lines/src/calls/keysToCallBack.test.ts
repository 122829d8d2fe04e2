import { keysToCallBack } from './keysToCallBack';

test.each([
  [{ action: 'received', from_number: '442079460000' }, '+442079460000'],
  [{ action: 'received', from_number: '101' }, '101'],
  [{ action: 'received', from_number: null }, null],
  [{ action: 'placed', answered_at: 'then', to_number: '15125550142', sip_to_user: '001' }, '+15125550142'],
  [{ action: 'placed', answered_at: null, to_number: '4312345', sip_to_user: '4312345' }, '4312345'],
])('%j is called back at %s', (call, keys) => {
  expect(keysToCallBack(call)).toBe(keys);
});
