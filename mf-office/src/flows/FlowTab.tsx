import type { PhoneNumber } from '@patchbay/shared-api';
import {
  Card,
  EmptyState,
  Labelled,
  QueryView,
  Select,
  Stack,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { officeQuery } from '../destinations/officeQuery';
import { useTexts } from '../texts';
import { FlowEditor } from './FlowEditor';
import { numberName } from './numberName';
import { numbersQuery } from './numbersQuery';

/** The number that is shown first is the one with most to show. */
function interestOf({ destination }: PhoneNumber): number {
  return ['ring_group', 'queue', 'menu', 'schedule'].indexOf(destination?.type ?? '');
}

export function FlowTab({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [chosenId, choose] = useSearchParam('number');
  const office = useQuery(officeQuery(customerId));
  return (
    <QueryView query={useQuery(numbersQuery(customerId))}>
      {({ data: numbers }) => {
        const number =
          numbers.find(({ id }) => id === chosenId) ??
          numbers.toSorted((a, b) => interestOf(b) - interestOf(a))[0];
        if (!number)
          return (
            <Card flush>
              <EmptyState
                icon={Workflow}
                title={t('flows.noNumbers')}
                description={t('flows.noNumbersHint')}
              />
            </Card>
          );
        return (
          <Stack gap="4">
            <Labelled label={t('phoneNumber')} maxW="sm">
              {(control) => (
                <Select
                  {...control}
                  value={number.id}
                  options={numbers.map((each) => ({ value: each.id, label: numberName(each) }))}
                  onChange={({ target }) => choose(target.value)}
                />
              )}
            </Labelled>
            <QueryView query={office}>
              {(loaded) => (
                <FlowEditor
                  key={number.id}
                  customerId={customerId}
                  number={number}
                  office={loaded}
                  // An edit may make another number the most interesting.
                  onEdit={() => choose(number.id, { replace: true })}
                />
              )}
            </QueryView>
          </Stack>
        );
      }}
    </QueryView>
  );
}
