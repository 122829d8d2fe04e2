import { listImportFields, type ImportReport } from '@patchbay/shared-api';
import type { ImportKind } from '@patchbay/shared-api/rules';
import { Card, Grid, Labelled, QueryView, Select } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { fieldLabel } from './fieldLabel';

interface ColumnMappingProps {
  kind: Exclude<ImportKind, 'calls'>;
  columns: ImportReport['columns'];
  disabled: boolean;
  /** Gets the field of each column, in the API's words. */
  onChange: (columns: string[]) => void;
}

const leftOut = '-';

export function ColumnMapping({ kind, columns, disabled, onChange }: ColumnMappingProps): ReactElement {
  const t = useTexts();
  const fields = useQuery(listImportFields({ kind }));

  // A field moves to the column that is chosen for it.
  const choose = (place: number, chosen: string): void =>
    onChange(
      columns.map(({ field }, index) =>
        index === place ? chosen : field && field !== chosen ? field : leftOut,
      ),
    );

  return (
    <Card title={t('columns')}>
      <QueryView query={fields}>
        {({ data }) => (
          <Grid templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="4">
            {columns.map(({ header, field }, index) => (
              <Labelled
                key={index}
                label={header || t('unnamed', { number: index + 1 })}
                hint={
                  data.flatMap(({ name, example }) => (name === field ? t('example', { example }) : []))[0]
                }
              >
                {(control) => (
                  <Select
                    {...control}
                    value={field ?? leftOut}
                    aria-disabled={disabled}
                    options={[
                      { value: leftOut, label: t('leaveOut') },
                      ...data.map(({ name }) => ({ value: name, label: fieldLabel(t, name) })),
                    ]}
                    onChange={({ target }) => disabled || choose(index, target.value)}
                  />
                )}
              </Labelled>
            ))}
          </Grid>
        )}
      </QueryView>
    </Card>
  );
}
