import { listFaxes, type DataOf, type FaxMessage, type InputOf } from '@patchbay/shared-api';
import { partyOf, type Party } from '../mailbox/party';
import { newMessagesEveryMs } from '../mailbox/useMailboxLine';

export function faxIds({ phone_line_id, id }: FaxMessage): { line_id: string; fax_id: string } {
  return { line_id: phone_line_id, fax_id: id };
}

export function otherEnd(fax: FaxMessage): Party {
  return fax.direction === 'inbound'
    ? partyOf(fax.from_name, fax.from_number)
    : partyOf(fax.to_name, fax.to_number);
}

const deliveryEveryMs = 2000;

function refetchInterval({ state }: { state: { data?: DataOf<typeof listFaxes> } }): number {
  const isDueSoon = (time: string | null): boolean =>
    !time || Date.parse(time) < Date.now() + newMessagesEveryMs;
  const isUnderWay = ({ delivery_status, next_attempt_at }: FaxMessage): boolean =>
    delivery_status === 'sending' || (delivery_status === 'queued' && isDueSoon(next_attempt_at));
  return state.data?.data.some(isUnderWay) ? deliveryEveryMs : newMessagesEveryMs;
}

/** A list of faxes that keeps itself fresh, and closely so while one of them is on its way. */
export function watchFaxes(
  params: InputOf<typeof listFaxes>,
): ReturnType<typeof listFaxes> & { refetchInterval: typeof refetchInterval } {
  return { ...listFaxes(params), refetchInterval };
}
