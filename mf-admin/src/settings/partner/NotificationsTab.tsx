import {
  isEmail,
  notificationEvents,
  partnerLimits,
  type NotificationEvent,
} from '@patchbay/shared-api/rules';
import { Switch } from '@patchbay/shared-ui/core';
import { FieldGroup, TextField, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { SettingsCard } from './SettingsCard';

const addressesIn = (text = ''): string[] => text.split(/[\s,;]+/).filter(Boolean);

export function NotificationsTab(): ReactElement {
  const t = useTexts();
  const most = { most: partnerLimits.recipients };
  const recipients = string().test((text, { createError, parent }) => {
    const addresses = addressesIn(text);
    const wrong = addresses.find((address) => !isEmail(address));
    if (wrong) return createError({ message: () => t('notifications.notAnAddress', { wrong }) });
    if (addresses.length > most.most) return createError({ message: t('notifications.tooMany', most) });
    const isUnheard = addresses.length === 0 && parent.notification_events.length > 0;
    return !isUnheard || createError({ message: t('notifications.noRecipient') });
  });

  return (
    <SettingsCard
      title={t('notifications.title')}
      intro={t('notifications.intro')}
      schema={object({ notification_emails: recipients })}
      valuesOf={({ notification_emails, notification_events }) => ({
        notification_emails: notification_emails.join('\n'),
        notification_events,
      })}
      changesOf={(values) => ({ ...values, notification_emails: addressesIn(values.notification_emails) })}
    >
      <TextField
        name="notification_emails"
        rows={3}
        label={t('notifications.recipients')}
        hint={t('notifications.recipientsHint', most)}
      />
      <EventSwitches />
    </SettingsCard>
  );
}

function EventSwitches(): ReactElement {
  const t = useTexts();
  const { value: chosen, setValue } = useFormField<NotificationEvent[]>('notification_events');
  return (
    <FieldGroup label={t('notifications.events')}>
      {notificationEvents.map((event) => (
        <Switch
          key={event}
          label={t(`notifications.event.${event}`)}
          checked={chosen.includes(event)}
          onChange={(isOn) => setValue(isOn ? [...chosen, event] : chosen.filter((other) => other !== event))}
        />
      ))}
    </FieldGroup>
  );
}
