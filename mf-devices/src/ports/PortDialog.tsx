import { updatePort, type Device, type Port } from '@patchbay/shared-api';
import { sipExpires, transports } from '@patchbay/shared-api/rules';
import { FieldRow, RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { array, number, object, string, type AnyObjectSchema } from 'yup';
import { deviceName } from '../device/deviceName';
import { useTexts, type Texts } from '../texts';
import { CodecsField } from './CodecsField';
import { LineField } from './LineField';
import { PortCredentials } from './PortCredentials';

interface PortDialogProps {
  device: Device;
  /** As it was when the dialog opened. */
  port: Port;
  /** Makes a line required. */
  activating: boolean;
  onClose: () => void;
}

function portSchema(t: Texts, activating: boolean): AnyObjectSchema {
  const outOfRange = t('port.expiresRange', sipExpires);
  return object({
    phone_line_id: activating ? string().required(t('port.lineRequired')) : string(),
    sip_expires: number()
      .required(outOfRange)
      .min(sipExpires.min, outOfRange)
      .max(sipExpires.max, outOfRange),
    sip_codecs: array().min(1, t('port.codecRequired')),
  });
}

export function PortDialog({ device, port, activating, onClose }: PortDialogProps): ReactElement {
  const t = useTexts();
  const update = useMutation(updatePort);
  return (
    <RecordDialog
      title={t('port.title', { number: port.port_number })}
      description={deviceName(device)}
      submitLabel={activating ? t('port.next.available') : undefined}
      record={port}
      valuesOf={({ phone_line_id, sip_transport, sip_expires, sip_codecs }) => ({
        phone_line_id: phone_line_id ?? '',
        sip_transport,
        sip_expires: String(sip_expires),
        sip_codecs,
      })}
      bodyOf={(values) => ({
        ...values,
        phone_line_id: values.phone_line_id || null,
        sip_expires: Number(values.sip_expires),
      })}
      schema={portSchema(t, activating)}
      onUpdate={(body, { id }) => update.mutateAsync({ device_id: device.id, port_id: id, body })}
      success={t('port.saved')}
      onClose={onClose}
    >
      {device.customer_id && <LineField customerId={device.customer_id} optional={!activating} />}
      <FieldRow>
        <SelectField
          name="sip_transport"
          label={t('port.transport')}
          options={transports.map((value) => ({ value, label: t(`transport.${value}`) }))}
        />
        <TextField name="sip_expires" label={t('port.expires')} digitsOnly maxLength={5} />
      </FieldRow>
      <CodecsField supported={device.model?.codecs ?? port.sip_codecs} />
      {port.phone_line_id && <PortCredentials port={port} />}
    </RecordDialog>
  );
}
