import { lineLimits } from '@patchbay/shared-api/rules';
import { Flex, Input, Labelled, QueryView, Select, Span } from '@patchbay/shared-ui/core';
import { useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { choiceOf, outside } from './choice';
import { deadEnd, exitsOf, loops, repointed, type Way } from './exits';
import { choiceName, targetName } from './names';
import { officeQuery, type Office } from './officeQuery';

interface DestinationFieldProps {
  name: string;
  label: string;
  customerId: string;
  /** The way that it sets, if its step exists already. */
  from?: Way;
  /** What it means to choose nothing, where that is allowed. */
  none?: string;
  autoFocus?: boolean;
}

const order = ['schedule', 'menu', 'queue', 'ring_group', 'line', 'voicemail', 'bridge'];

/** Its value is a choice. It warns of a dead end or a loop as soon as one is chosen. */
export function DestinationField(props: DestinationFieldProps): ReactElement {
  return (
    <QueryView query={useQuery(officeQuery(props.customerId))}>
      {(office) => <Choice {...props} office={office} />}
    </QueryView>
  );
}

function Choice({
  name,
  label,
  from,
  none,
  autoFocus,
  office,
}: DestinationFieldProps & { office: Office }): ReactElement {
  const t = useTexts();
  const { value, error, setValue, onBlur } = useFormField<string>(name, {
    label,
    show: (choice) => (choice ? choiceName(t, office, choice) : none),
  });
  const isOutside = value.startsWith(outside);
  const fault =
    value && (from && loops(repointed(exitsOf(office), from, value), from) ? 'loop' : deadEnd(office, value));
  const options = order
    .flatMap((type) => office.targets.filter(({ destination }) => destination.type === type))
    // Nobody can answer on the line of a shared mailbox.
    .filter(
      ({ destination, is_shared }) =>
        !is_shared || destination.type === 'voicemail' || choiceOf(destination) === value,
    )
    .map((target) => ({
      value: choiceOf(target.destination),
      label: `${t(`flows.kind.${target.destination.type}`)}: ${targetName(t, target)}`,
    }));
  const hint = fault ? (
    <Span color="warning.fg">{t(`flows.warning.${fault}`)}</Span>
  ) : (
    isOutside && t('ringGroups.fallbackCost')
  );

  return (
    <Labelled label={label} error={error} hint={hint}>
      {(control) => (
        <Flex gap="2">
          <Select
            {...control}
            autoFocus={autoFocus}
            placeholder={none ?? (value ? undefined : t('flows.choose'))}
            options={[
              ...options,
              { value: outside, label: t('flows.kind.number') },
              { value: 'hang_up', label: t('flows.kind.hang_up') },
            ]}
            value={isOutside ? outside : value}
            onChange={({ target }) => setValue(target.value)}
          />
          {isOutside && (
            <Input
              type="tel"
              aria-label={t('flows.numberFor', { label })}
              maxLength={lineLimits.destination}
              value={value.slice(outside.length)}
              onChange={({ target }) => setValue(outside + target.value)}
              onBlur={onBlur}
            />
          )}
        </Flex>
      )}
    </Labelled>
  );
}
