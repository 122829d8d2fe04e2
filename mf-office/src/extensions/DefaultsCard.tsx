import { getBusinessDefaults, updateBusinessDefaults, type DataOf } from '@patchbay/shared-api';
import { Card, QueryView } from '@patchbay/shared-ui/core';
import { RecordForm, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useTexts } from '../texts';

type Defaults = DataOf<typeof getBusinessDefaults>;

interface DefaultsCardProps<Values> {
  customerId: string;
  title: string;
  schema: AnyObjectSchema;
  valuesOf: (defaults: Defaults) => Values;
  changesOf: (values: Values) => Partial<Defaults>;
  children: ReactNode;
}

export function DefaultsCard<Values extends Record<string, string>>(
  props: DefaultsCardProps<Values>,
): ReactElement {
  const { customerId: customer_id, title, schema, valuesOf, changesOf, children } = props;
  const t = useTexts();
  const update = useMutation(updateBusinessDefaults);
  return (
    <Card title={title} maxW="xl">
      <QueryView query={useQuery(getBusinessDefaults({ customer_id }))}>
        {(defaults) => (
          <RecordForm
            record={defaults}
            valuesOf={valuesOf}
            bodyOf={changesOf}
            onUpdate={(body) => update.mutateAsync({ customer_id, body })}
            success={t('extensions.defaultsSaved')}
            schema={schema}
          >
            {children}
            <div>
              <SubmitButton>{t('extensions.save')}</SubmitButton>
            </div>
          </RecordForm>
        )}
      </QueryView>
    </Card>
  );
}
