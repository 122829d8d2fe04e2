import type { NewLine, PartnerSettings } from '@patchbay/shared-api';
import { defaultFeatures, newVoicemailPin, type Feature } from '@patchbay/shared-api/rules';
import { object, string, type AnyObjectSchema } from 'yup';
import { hasVoicemail, type Mode } from '../line/modes';
import type { Texts } from '../texts';

export interface NewLineValues {
  name: string;
  mode: Mode;
  call_paths: string;
  ports: string[];
  primary_number_id: string;
  /** A seat that is reached by its extension alone. */
  has_no_number: boolean;
  e911address_id: string;
  voicemail: { pin: string };
  features: Record<Feature, boolean>;
}

export function newLine(settings: PartnerSettings): NewLineValues {
  return {
    name: '',
    mode: 'voice_fax',
    call_paths: '1',
    ports: [],
    primary_number_id: '',
    has_no_number: false,
    e911address_id: '',
    voicemail: { pin: newVoicemailPin(settings) },
    features: defaultFeatures,
  };
}

export function newLineSchema(t: Texts): AnyObjectSchema {
  return object({
    primary_number_id: string().when('has_no_number', {
      is: false,
      then: (number) => number.required(t('create.numberNeeded')),
    }),
    e911address_id: string().when(['features.e911', 'has_no_number'], {
      is: (isWanted: boolean, hasNoNumber: boolean) => isWanted && !hasNoNumber,
      then: (address) => address.required(t('e911.addressRequired')),
    }),
    voicemail: object().when('mode', {
      is: hasVoicemail,
      then: (box) => box.shape({ pin: string().trim().required(t('voicemail.pinRequired')) }),
    }),
  });
}

/** Leaves out what the form was hiding. */
export function newLineBody(values: NewLineValues): NewLine {
  const { mode, call_paths, ports, primary_number_id, has_no_number, e911address_id, voicemail } = values;
  const { e911, ...features } = values.features;
  return {
    mode,
    ports,
    primary_number_id: has_no_number ? null : primary_number_id,
    features,
    ...(values.name.trim() && { name: values.name.trim() }),
    ...(mode === 'sip_trunk' && { call_paths: Number(call_paths) }),
    ...(hasVoicemail(mode) && { voicemail: { pin: voicemail.pin.trim() } }),
    // Sending `e911: false` would withdraw an emergency address that the number already has.
    ...(e911 && !has_no_number && { features: { ...features, e911 }, e911address_id }),
  };
}
