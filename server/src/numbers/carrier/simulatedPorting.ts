import type { CarrierPort, KnownPort, Porting, PortProgress } from './Porting';

/** The simulated carrier refuses any address with this postal code, so that the demo can show a refusal. */
export const unknownPostalCode = '00000';

/** No subscriber has a number in the 555 exchange. */
const fictional = /^1\d{3}555\d{4}$/;

function portAt({ id, numbers }: KnownPort, progress: PortProgress): CarrierPort {
  return { id, numbers, supportKey: null, progress };
}

/** It keeps no state, so an order's id says what becomes of it: `draft`, `rejected`, or the day of the port. */
function progressOf(id: string): PortProgress {
  if (id === 'draft') return { stage: 'draft' };
  if (id === 'rejected') return { stage: 'rejected', reason: 'The ZIP code does not match the account.' };
  const isDue = Date.parse(id) <= Date.now();
  return isDue ? { stage: 'completed' } : { stage: 'confirmed', at: new Date(`${id}T12:00:00Z`) };
}

export const simulatedPorting: Porting = {
  check: async (numbers) =>
    numbers.map((number) =>
      fictional.test(number)
        ? { number, portable: true, reason: null }
        : {
            number,
            portable: false,
            reason: 'The simulated carrier ports only numbers in the 555 exchange.',
          },
    ),
  open: async (numbers) => [portAt({ id: 'draft', numbers }, { stage: 'draft' })],
  find: async () => [],
  read: async (port) => portAt(port, progressOf(port.id)),
  submit: async ({ numbers }, { address, requested_date }) =>
    portAt(
      { id: address.postal_code === unknownPostalCode ? 'rejected' : requested_date, numbers },
      { stage: 'submitted' },
    ),
  cancel: async (port) => portAt(port, { stage: 'cancelled' }),
};
