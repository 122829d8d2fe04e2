import { everyRow, listExtensions } from '@patchbay/shared-api';
import {
  Flex,
  IconButton,
  Notice,
  QueryView,
  Select,
  Stack,
  Text,
  type Option,
} from '@patchbay/shared-ui/core';
import { useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Chooses some of a customer's line extensions, and their order. */
export function MembersField({ customerId, hint }: { customerId: string; hint?: string }): ReactElement {
  const t = useTexts();
  return (
    <QueryView
      query={useQuery(everyRow(listExtensions, { customer_id: customerId, kind: 'line', office: true }))}
    >
      {({ data }) => (
        <Members
          hint={hint}
          options={data.map(({ id, extension, display_name: name }) => ({
            value: id,
            label: t('extensions.named', { name, extension }),
          }))}
        />
      )}
    </QueryView>
  );
}

function Members({ options, hint }: { options: Option[]; hint?: string }): ReactElement {
  const t = useTexts();
  const nameOf = (id: string): string => options.find(({ value }) => value === id)?.label ?? '';
  const {
    value: ids,
    error,
    setValue,
  } = useFormField<string[]>('member_ids', {
    label: t('ringGroups.members'),
    show: (members) => members.map(nameOf).join(', '),
  });
  const without = (id: string): string[] => ids.filter((other) => other !== id);
  return (
    <Stack as="fieldset" gap="2">
      <Text as="legend" fontWeight="medium" mb="1">
        {t('ringGroups.members')}
      </Text>
      <ol>
        {ids.map((id, index) => {
          const name = nameOf(id);
          return (
            <Flex as="li" key={id} align="center" gap="2">
              <Text color="fg.muted">{index + 1}</Text>
              <Text flex="1">{name}</Text>
              <IconButton
                icon={ArrowUp}
                label={t('ringGroups.moveUp', { name })}
                disabled={index === 0}
                onClick={() => setValue(without(id).toSpliced(index - 1, 0, id))}
              />
              <IconButton
                icon={X}
                label={t('ringGroups.remove', { name })}
                onClick={() => setValue(without(id))}
              />
            </Flex>
          );
        })}
      </ol>
      <Select
        aria-label={t('ringGroups.addMember')}
        placeholder={t('ringGroups.addMember')}
        value=""
        options={options.filter(({ value }) => !ids.includes(value))}
        onChange={({ target }) => target.value && setValue([...ids, target.value])}
      />
      {hint && (
        <Text fontSize="xs" color="fg.muted">
          {hint}
        </Text>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
    </Stack>
  );
}
