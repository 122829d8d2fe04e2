import { reverter } from '../../audit/revert/reverter';
import { resumeSuspension } from './lift';

export const suspensionReverter = reverter('suspensions', {
  update: (tx, { was }) => resumeSuspension(tx, was),
});
