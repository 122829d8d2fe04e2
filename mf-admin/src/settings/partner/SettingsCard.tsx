import {
  getPartnerSettings,
  updatePartnerSettings,
  type PartnerSettings,
  type PartnerSettingsChanges,
} from '@patchbay/shared-api';
import { Card, Flex, QueryView, Text } from '@patchbay/shared-ui/core';
import { RecordForm, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { FormikValues } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useTexts } from '../texts';

interface SettingsCardProps<Values> {
  title: string;
  intro: string;
  valuesOf: (settings: PartnerSettings) => Values;
  changesOf: (values: Values) => PartnerSettingsChanges;
  schema?: AnyObjectSchema;
  children: ReactNode;
}

/** A form for some of the partner's settings. */
export function SettingsCard<Values extends FormikValues>(props: SettingsCardProps<Values>): ReactElement {
  const { title, intro, valuesOf, changesOf, schema, children } = props;
  const t = useTexts();
  const query = useQuery(getPartnerSettings());
  const update = useMutation(updatePartnerSettings);

  return (
    <Card title={title}>
      <QueryView query={query}>
        {(settings) => (
          <RecordForm
            record={settings}
            valuesOf={valuesOf}
            bodyOf={changesOf}
            schema={schema}
            onUpdate={(body) => update.mutateAsync({ body })}
            success={t('settings.saved')}
          >
            <Text color="fg.muted">{intro}</Text>
            {children}
            <Flex justify="flex-end">
              <SubmitButton>{t('settings.save')}</SubmitButton>
            </Flex>
          </RecordForm>
        )}
      </QueryView>
    </Card>
  );
}
