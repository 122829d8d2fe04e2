import { setUpOffice } from '@patchbay/shared-api';
import { QueryView, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { array, object, string } from 'yup';
import { MembersField } from '../extensions/MembersField';
import { emailsIn, emailsSchema } from '../mailboxes/emails';
import { UsHolidaysField, usualHolidays } from '../schedules/holidayFields';
import { hoursSchema, usualHours } from '../schedules/hours';
import { HoursField } from '../schedules/HoursField';
import { useTexts } from '../texts';
import { numberName } from './numberName';
import { numbersQuery } from './numbersQuery';

interface OfficeWizardProps {
  customerId: string;
  onDone: (numberId: string) => void;
  onClose: () => void;
}

const initialValues = {
  number_id: '',
  hours: usualHours,
  us_holidays: usualHolidays,
  member_ids: Array<string>(),
  has_queue: false,
  emails: '',
};

export function OfficeWizard({ customerId: customer_id, onDone, onClose }: OfficeWizardProps): ReactElement {
  const t = useTexts();
  const setUp = useMutation(setUpOffice);
  const numbers = useQuery(numbersQuery(customer_id));
  const names = {
    schedule: t('wizard.names.schedule'),
    menu: t('wizard.names.menu'),
    group: t('wizard.names.group'),
    mailbox: t('wizard.names.mailbox'),
  };
  const submit = async ({ emails, ...values }: typeof initialValues): Promise<void> => {
    await setUp.mutateAsync({ customer_id, body: { ...values, emails: emailsIn(emails), names } });
    toast.success(t('wizard.done'));
    onDone(values.number_id);
  };
  return (
    <FormDialog
      title={t('wizard.title')}
      description={t('wizard.intro')}
      submitLabel={t('wizard.submit')}
      initialValues={initialValues}
      schema={object({
        number_id: string().required(t('wizard.numberRequired')),
        hours: hoursSchema(t),
        member_ids: array().min(1, t('wizard.membersRequired')),
        emails: emailsSchema(t),
      })}
      onSubmit={submit}
      onClose={onClose}
    >
      <QueryView query={numbers}>
        {({ data }) => (
          <SelectField
            name="number_id"
            label={t('wizard.number')}
            hint={t(data.length > 0 ? 'wizard.numberHint' : 'flows.noNumbersHint')}
            options={data.map((number) => ({ value: number.id, label: numberName(number) }))}
          />
        )}
      </QueryView>
      <MembersField customerId={customer_id} hint={t('wizard.membersHint')} />
      <CheckboxField name="has_queue" label={t('wizard.queue')} />
      <HoursField />
      <UsHolidaysField />
      <TextField optional name="emails" label={t('mailboxes.emails')} hint={t('mailboxes.emailsHint')} />
    </FormDialog>
  );
}
