import { chakra } from '@chakra-ui/react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '../../core/controls/Button';
import { Select } from '../../core/controls/inputs';
import { useTexts } from '../../texts';
import {
  isComplete,
  operatorsByType,
  valueCount,
  type Filter,
  type FilterField,
  type Operator,
} from './filter';
import { FilterValue } from './FilterValue';

interface AdvancedFilterProps {
  fields: FilterField[];
  onAdd: (filter: Filter) => void;
}

/** Builds filters a row at a time: field, operator, value. */
export function AdvancedFilter({ fields, onAdd }: AdvancedFilterProps): ReactElement {
  const t = useTexts();
  const [draft, setDraft] = useState<Filter>();
  const operators: readonly Operator[] = draft ? operatorsByType[draft.field.type] : [];

  const chooseField = (name: string): void => {
    const field = fields.find((candidate) => candidate.name === name);
    setDraft(field && { field, operator: operatorsByType[field.type][0], values: [] });
  };
  const chooseOperator = (name: string): void => {
    const operator = operators.find((candidate) => candidate === name);
    if (!draft || !operator) return;
    setDraft({
      ...draft,
      operator,
      values: valueCount(operator) === valueCount(draft.operator) ? draft.values : [],
    });
  };
  const add = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!draft || !isComplete(draft)) return;
    onAdd(draft);
    setDraft(undefined);
    event.currentTarget.querySelector('select')?.focus();
  };

  return (
    <chakra.form
      aria-label={t('filter.advanced')}
      onSubmit={add}
      display="flex"
      flexWrap="wrap"
      alignItems="center"
      gap="2"
    >
      <Select
        aria-label={t('filter.field')}
        w={{ base: 'full', md: '48' }}
        placeholder={t('filter.field')}
        options={fields.map(({ name, label }) => ({ value: name, label }))}
        value={draft?.field.name ?? ''}
        onChange={({ target }) => chooseField(target.value)}
      />
      {draft && (
        <>
          <Select
            aria-label={t('filter.operator')}
            w={{ base: 'full', md: '48' }}
            options={operators.map((operator) => ({ value: operator, label: t(`operator.${operator}`) }))}
            value={draft.operator}
            onChange={({ target }) => chooseOperator(target.value)}
          />
          <FilterValue filter={draft} onChange={(values) => setDraft({ ...draft, values })} />
          {isComplete(draft) && (
            <Button type="submit" variant="primary">
              {t('filter.set')}
            </Button>
          )}
        </>
      )}
    </chakra.form>
  );
}
