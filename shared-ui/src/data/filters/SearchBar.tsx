import { chakra, Flex } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '../../core/controls/Button';
import { Checkbox, Input, Select } from '../../core/controls/inputs';
import { Labelled } from '../../core/controls/Labelled';
import { useTexts } from '../../texts';
import type { Filter, FilterField } from './filter';

interface SearchBarProps {
  /** What the free text is matched against. Without it, there is no text box. */
  searchLabel: string | undefined;
  fields: FilterField[];
  onSearch: (q: string, filters: Filter[]) => void;
}

/** The usual filters of a list, as one form. What it finds by then shows as chips, like any other filter. */
export function SearchBar({ searchLabel, fields, onSearch }: SearchBarProps): ReactElement {
  const t = useTexts();
  const [entries, setEntries] = useState<Record<string, string>>({});
  const entry = (key: string): string => entries[key]?.trim() ?? '';
  const bind = (
    key: string,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: entries[key] ?? '',
    onChange: ({ target }) => setEntries({ ...entries, [key]: target.value }),
  });

  const filters = fields.flatMap((field) => filtersFor(field, entry(field.name), entry(`${field.name}.to`)));
  const search = (event: FormEvent): void => {
    event.preventDefault();
    onSearch(entry('q'), filters);
    setEntries({});
  };

  const control = (field: FilterField): ReactElement[] => {
    const { name, label, type, options } = field;
    if (type === 'boolean') {
      const tick = (checked: boolean): void => setEntries({ ...entries, [name]: checked ? 'true' : '' });
      return [
        <Flex key={name} align="center" h="2.125rem">
          <Checkbox
            label={label}
            checked={entry(name) !== ''}
            onChange={({ target }) => tick(target.checked)}
          />
        </Flex>,
      ];
    }
    const inputs =
      type === 'date'
        ? { [name]: t('filter.from', { field: label }), [`${name}.to`]: t('filter.to', { field: label }) }
        : { [name]: label };
    return Object.entries(inputs).map(([key, caption]) => (
      <Labelled key={key} label={caption} flex="1 1 9rem" maxW={{ md: '56' }}>
        {(props) =>
          options ? (
            <Select {...props} {...bind(key)} options={options} placeholder={t('filter.any')} />
          ) : (
            <Input {...props} {...bind(key)} type={type === 'integer' ? 'number' : type} />
          )
        }
      </Labelled>
    ));
  };

  return (
    <chakra.form
      role="search"
      aria-label={t('list.search')}
      onSubmit={search}
      display="flex"
      flexWrap="wrap"
      alignItems="flex-end"
      gap="3"
    >
      {searchLabel && (
        <Labelled label={searchLabel} flex="2 1 14rem">
          {(props) => <Input {...props} {...bind('q')} type="search" maxLength={200} autoFocus />}
        </Labelled>
      )}
      {fields.flatMap(control)}
      <Button
        type="submit"
        variant="primary"
        icon={Search}
        mb="1px"
        disabled={!entry('q') && filters.length === 0}
      >
        {t('list.search')}
      </Button>
    </chakra.form>
  );
}

function filtersFor(field: FilterField, value: string, to: string): Filter[] {
  if (field.type === 'date' && value && to) return [{ field, operator: 'between', values: [value, to] }];
  if (field.type === 'date' && to) return [{ field, operator: 'lte', values: [to] }];
  if (!value) return [];
  const operator = (
    { text: 'contains', date: 'gte', multi: 'in', integer: 'is', boolean: 'is', list: 'is' } as const
  )[field.type];
  return [{ field, operator, values: [value] }];
}
