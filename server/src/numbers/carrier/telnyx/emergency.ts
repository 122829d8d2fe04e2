// Each registration gets an address record of its own, which bears its reference. That tells a later try what has
// been sent already, and keeps the status of an earlier address from being taken for this one's.
import type { EmergencyAddress, Outcome } from '../Carrier';
import { objectionTo, postalFields } from './addresses';
import { asRefused, Refusal } from './failures';
import { findRecord, pathOf } from './numberRecords';
import { shapes, type Emergency, type NumberRecord } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

const pending: Outcome = { status: 'pending' };
const confirmed: Outcome = { status: 'confirmed' };
const refused = (reason: string): Outcome => ({ status: 'refused', reason });
const notProvisioned = refused('The carrier could not set up emergency calls for this address.');

export async function registerAddress(
  api: TelnyxApi,
  number: string,
  address: EmergencyAddress,
  reference: string,
): Promise<Outcome> {
  const record = await findRecord(api, number);
  if (!record) return refused("This number is not in the reseller's account with the carrier.");

  const outcome = await register(api, record, address, reference).catch(asRefused);
  return outcome.status === 'refused' && outcome !== notProvisioned && record.emergency_status === 'active'
    ? refused(`${outcome.reason} Responders are still sent to the previous address.`)
    : outcome;
}

export async function withdrawAddress(api: TelnyxApi, number: string): Promise<Outcome> {
  const record = await findRecord(api, number);
  if (record?.emergency_status === 'deprovisioning') return pending;
  if (!record || isOff(record)) return confirmed;
  return isOff(await setEmergency(api, record, false, record.emergency_address_id)) ? confirmed : pending;
}

async function register(
  api: TelnyxApi,
  record: NumberRecord,
  address: EmergencyAddress,
  reference: string,
): Promise<Outcome> {
  const filter = { 'filter[customer_reference][eq]': reference };
  const made = (await api.all('/addresses', shapes.addresses, filter)).find(
    ({ customer_reference }) => customer_reference === reference,
  );
  if (made && (record.emergency_address_id === made.id || record.emergency_status === 'provisioning-failed'))
    return outcomeOf(record, made.id);

  const objection = made ? undefined : await objectionTo(api, address);
  if (objection) return refused(objection.reason);
  const addressId = made?.id ?? (await createAddress(api, address, reference));
  try {
    return outcomeOf(await setEmergency(api, record, true, addressId), addressId);
  } catch (error) {
    // The change before this one may have to finish first.
    if (error instanceof Refusal && isChanging(record)) return pending;
    throw error;
  }
}

async function createAddress(api: TelnyxApi, address: EmergencyAddress, reference: string): Promise<string> {
  const { data } = await api.post('/addresses', shapes.address, {
    ...postalFields(address),
    first_name: address.first_name,
    last_name: address.last_name,
    business_name: address.business_name ?? undefined,
    customer_reference: reference,
    address_book: false,
  });
  return data.id;
}

async function setEmergency(
  api: TelnyxApi,
  record: NumberRecord,
  emergency_enabled: boolean,
  emergency_address_id: Emergency['emergency_address_id'],
): Promise<Emergency> {
  const { data } = await api.post(`${pathOf(record)}/actions/enable_emergency`, shapes.voiceSettings, {
    emergency_enabled,
    emergency_address_id,
  });
  // An answer that does not say leaves it to the next try, which reads the number.
  return data.emergency ?? { emergency_status: 'provisioning' };
}

function outcomeOf({ emergency_status, emergency_address_id }: Emergency, addressId: string): Outcome {
  if (emergency_status === 'provisioning-failed') return notProvisioned;
  return emergency_status === 'active' && emergency_address_id === addressId ? confirmed : pending;
}

function isChanging({ emergency_status }: Emergency): boolean {
  return emergency_status === 'provisioning' || emergency_status === 'deprovisioning';
}

function isOff(emergency: Emergency): boolean {
  return !emergency.emergency_enabled && !isChanging(emergency);
}
