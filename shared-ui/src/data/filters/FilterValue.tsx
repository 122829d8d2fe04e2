import { Flex } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Checkbox, Input, Select, type Option } from '../../core/controls/inputs';
import { useTexts } from '../../texts';
import { valueCount, type Filter, type FilterField } from './filter';

export function useFieldOptions(): (field: FilterField) => readonly Option[] | undefined {
  const t = useTexts();
  const yesOrNo = [
    { value: 'true', label: t('filter.yes') },
    { value: 'false', label: t('filter.no') },
  ];
  return (field) => field.options ?? (field.type === 'boolean' ? yesOrNo : undefined);
}

interface FilterValueProps {
  filter: Filter;
  onChange: (values: string[]) => void;
}

/** The inputs that a filter's type and operator call for. */
export function FilterValue({ filter: { field, operator, values }, onChange }: FilterValueProps): ReactNode {
  const t = useTexts();
  const options = useFieldOptions()(field);

  if (field.type === 'multi') {
    return (
      <Flex role="group" aria-label={t('filter.value')} wrap="wrap" columnGap="4">
        {options?.map(({ value, label }) => (
          <Checkbox
            key={value}
            label={label}
            checked={values.includes(value)}
            onChange={({ target }) =>
              onChange(target.checked ? [...values, value] : values.filter((other) => other !== value))
            }
          />
        ))}
      </Flex>
    );
  }

  const slots = Array.from({ length: valueCount(operator) }, (_, index) => values[index] ?? '');
  return slots.map((value, index): ReactElement => {
    const control = {
      'aria-label': t(index === 0 ? 'filter.value' : 'filter.until'),
      w: { base: 'full', md: '48' },
      value,
      onChange: ({ target }: { target: { value: string } }) => onChange(slots.with(index, target.value)),
    };
    if (options) return <Select key={index} options={options} placeholder={t('choose')} {...control} />;
    return <Input key={index} type={field.type === 'integer' ? 'number' : field.type} {...control} />;
  });
}
