import { updatePort, type Device, type Port } from '@patchbay/shared-api';
import { formatMac, sipExpires, transports } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { array, number, object, string, type AnyObjectSchema } from 'yup';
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
  const stored = {
    phone_line_id: port.phone_line_id ?? '',
    sip_transport: port.sip_transport,
    sip_expires: String(port.sip_expires),
    sip_codecs: port.sip_codecs,
  };

  const save = async ({ phone_line_id, sip_expires, ...rest }: typeof stored): Promise<void> => {
    // Sent only if it was changed here, so that a colleague's change of line is not undone.
    const line = phone_line_id !== stored.phone_line_id && { phone_line_id: phone_line_id || null };
    await update.mutateAsync({
      device_id: device.id,
      port_id: port.id,
      body: { ...rest, ...line, sip_expires: Number(sip_expires) },
    });
    toast.success(t('port.saved'));
  };

  return (
    <FormDialog
      title={t('port.title', { number: port.port_number })}
      description={formatMac(device.mac)}
      submitLabel={activating ? t('port.next.available') : undefined}
      initialValues={stored}
      schema={portSchema(t, activating)}
      onSubmit={save}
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
    </FormDialog>
  );
}
