import { Flex, Span } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../core/controls/Button';
import { formatDateTime } from '../../core/texts/format';
import { useTexts } from '../../texts';
import type { ListState } from '../list/useListState';
import type { Filter } from './filter';
import { useFieldOptions } from './FilterValue';

/** Everything that narrows the list, each with a button to drop it. */
export function FilterChips({ state }: { state: ListState }): ReactElement {
  const t = useTexts();
  const optionsOf = useFieldOptions();
  const { q, filters, scope, search } = state;

  const describe = ({ field, operator, values }: Filter): string => {
    const shown = values.map((value) => {
      if (field.type === 'date' && value.includes('T') && Date.parse(value)) return formatDateTime(value);
      return optionsOf(field)?.find((option) => option.value === value)?.label ?? value;
    });
    if (field.type === 'date' && (operator === 'gte' || operator === 'lte'))
      return `${t(operator === 'gte' ? 'filter.from' : 'filter.to', { field: field.label })} ${shown.join()}`;
    return `${field.label} ${t(`operator.${operator}`)} ${shown.join(operator === 'between' ? ' – ' : ', ')}`.trim();
  };

  const chips = [
    ...(scope ? [{ text: scope.name, remove: scope.leave }] : []),
    ...(q ? [{ text: t('filter.matching', { q }), remove: () => search('', filters) }] : []),
    ...filters.map((filter) => ({
      text: describe(filter),
      remove: () =>
        search(
          q,
          filters.filter((other) => other !== filter),
        ),
    })),
  ];

  return (
    <Flex
      role="group"
      aria-label={t('filter.active')}
      flex="1 1 auto"
      minW={0}
      align="center"
      wrap="wrap"
      gap="1.5"
    >
      {chips.map(({ text, remove }) => (
        <Flex
          key={text}
          align="center"
          maxW="full"
          ps="2"
          borderRadius="md"
          bg="accent.subtle"
          color="accent.fg"
          fontSize="xs"
          fontWeight="medium"
        >
          <Span truncate>{text}</Span>
          <IconButton
            size="sm"
            color="inherit"
            icon={X}
            label={t('filter.remove', { filter: text })}
            onClick={remove}
          />
        </Flex>
      ))}
      {filters.length + (q ? 1 : 0) > 1 && (
        <Button size="sm" variant="ghost" onClick={() => search('', [])}>
          {t('filter.clear')}
        </Button>
      )}
    </Flex>
  );
}
