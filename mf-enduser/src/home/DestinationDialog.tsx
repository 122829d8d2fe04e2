import { updateFollowMe, updateForwarding } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { ApiError } from '@patchbay/shared-api/transport';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import type { HomeLine } from './homeLines';

interface DestinationDialogProps {
  line: HomeLine;
  feature: 'forwarding' | 'followMe';
  onClose: () => void;
}

/** Switches a feature on together with its first number, because with none it would drop calls. */
export function DestinationDialog({ line, feature, onClose }: DestinationDialogProps): ReactElement {
  const t = useTexts();
  const forward = useMutation(updateForwarding);
  const follow = useMutation(updateFollowMe);
  const ids = { customer_id: line.customer_id, line_id: line.id };
  const switchedOff = line.follow_me?.destinations ?? [];
  const label = t(`home.${feature}.label`);

  const switchOn = (number: string): Promise<unknown> => {
    if (feature === 'forwarding')
      return forward.mutateAsync({ ...ids, body: { always: number, always_enabled: true } });
    const others = switchedOff.filter(({ phone_number }) => lastDigits(phone_number) !== lastDigits(number));
    const destinations = [{ phone_number: number, enabled: true, order: 1 }, ...others];
    return follow.mutateAsync({ ...ids, body: { enabled: true, destinations } });
  };

  return (
    <FormDialog
      title={label}
      description={t(`home.${feature}.ask`)}
      submitLabel={t('home.switchOn')}
      initialValues={{
        number: feature === 'followMe' ? showNumber(switchedOff[0]?.phone_number ?? null) : '',
      }}
      schema={object({ number: string().trim().required(t('numberRequired')) })}
      onSubmit={async ({ number }) => {
        await switchOn(number).catch(blameNumber);
        toast.success(t('home.switchedOn', { label }));
      }}
      onClose={onClose}
    >
      <TextField
        name="number"
        type="tel"
        label={t('phoneNumber')}
        maxLength={40}
        autoComplete="tel"
        autoFocus
      />
    </FormDialog>
  );
}

function lastDigits(number: string): string {
  return number.replace(/\D/g, '').slice(-10);
}

/** The form has one field, whatever the API calls it. */
function blameNumber(error: unknown): never {
  const [message] = error instanceof ApiError ? Object.values(error.fields) : [];
  throw error instanceof ApiError && message
    ? new ApiError(error.status, message, { number: message })
    : error;
}
