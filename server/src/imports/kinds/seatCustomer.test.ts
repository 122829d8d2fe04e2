import { seatCustomer } from './seatCustomer';

test.each([
  ['Ada Park', {}, 'personal Ada Park'],
  ['Living Room', { customerName: 'Ada Park' }, 'personal Ada Park'],
  ['Kitchen', { customerName: 'Park, Ada' }, 'personal Ada Park'],
  ['Home Office', { customerName: 'Ada Park' }, 'personal Ada Park'],
  ['Zoë Park', { customerName: 'Ada Park' }, 'personal Ada Park'],
  ['Bo Lee', { customerName: 'Ada Park', type: 'personal' }, 'personal Ada Park'],
  ['Bo Lee', { customerName: 'Park Dental' }, 'business Bo Lee Park Dental'],
  ['Front Desk', { customerName: 'Park Dental' }, 'business Park Dental Park Dental'],
  ['Kitchen', { businessName: 'Corner Diner', customerName: 'Ada Park' }, 'business Ada Park Corner Diner'],
  ['Kitchen', { customerName: 'Corner Diner', hasExtension: true }, 'business Corner Diner Corner Diner'],
  ['Fax', { customerName: 'Acme' }, 'business Acme Fax Acme'],
  ['Living Room', {}, undefined],
])('the seat %s with %j makes the customer: %s', (seatName, facts, made) => {
  const customer = seatCustomer({ seatName, ...facts });
  const { type, first_name, last_name, business_name = '' } = customer ?? {};
  expect(customer && `${type} ${first_name} ${last_name} ${business_name}`.trim()).toBe(made);
});
