import { faxTiff, voiceWav } from '../../demo/media';
import { withLine } from '../../lines/testing/withLine';
import type { TestPartner, TestServer } from '../../testing/testServer';
import { receiveFax, receiveVoicemail } from '../intake';

export const audio = voiceWav(3, 'a caller');
export const tiff = faxTiff([['One'], ['Two']]);

const caller = { from_number: '(212) 555-0100', from_name: 'Max Planck', at: '2026-03-01T04:30:00Z' };

export const leaveVoicemail = ({ transact }: TestPartner, lineId: string, fields = {}) =>
  transact((tx) => receiveVoicemail(tx, { lineId, ...caller, audio, ...fields }));

export const deliverFax = ({ transact }: TestPartner, lineId: string, fields = {}) =>
  transact((tx) => receiveFax(tx, { lineId, ...caller, document: tiff, ...fields }));

/** Gives a line a voicemail, a fax and a greeting. */
export async function fillMailbox(partner: TestPartner, lineId: string) {
  await partner.staff.put(`/v2/phone_lines/${lineId}/voicemail/greeting`, audio);
  return { message_id: await leaveVoicemail(partner, lineId), fax_id: await deliverFax(partner, lineId) };
}

/** A new partner with a line, and its customer signed in. */
export async function withMailbox(server: TestServer) {
  const partner = await withLine(server);
  const { line, transact } = partner;
  return {
    ...partner,
    owner: await partner.signInAs({ customer_id: line.customer_id }),
    box: `/v2/phone_lines/${line.id}/voicemail`,
    faxes: `/v2/phone_lines/${line.id}/fax/messages`,
    leave: (fields = {}) => leaveVoicemail(partner, line.id, fields),
    deliver: (fields = {}) => deliverFax(partner, line.id, fields),
    countFiles: async () => (await transact((tx) => tx.selectFrom('files').select('id').execute())).length,
  };
}
