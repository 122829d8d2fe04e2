import {
  updateMenu,
  updateNumber,
  updateRingGroup,
  updateSchedule,
  type Destination,
  type Menu,
  type PhoneNumber,
} from '@patchbay/shared-api';
import { menuKeys } from '@patchbay/shared-api/rules';
import { Box, Button, editOf, Flex, toast } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { object } from 'yup';
import {
  choiceOf,
  choiceSchema,
  hangUp,
  optionalChoiceSchema,
  optionalDestinationOf,
} from '../destinations/choice';
import { DestinationField } from '../destinations/DestinationField';
import { exitsOf, standIns, type Way } from '../destinations/exits';
import { kindAndName, wayName } from '../destinations/names';
import type { Office } from '../destinations/officeQuery';
import { useTexts } from '../texts';
import { start } from './drawFlow';
import { addableSteps, StepDialog } from './StepDialog';
import { useMayChange } from './stepRights';

interface RepointFormProps {
  customerId: string;
  number: PhoneNumber;
  office: Office;
  from: Way;
  /** Is told of each choice, so that the picture can show it before it is saved. */
  onChoose: (to: string) => void;
  onClose: () => void;
}

export function RepointForm(props: RepointFormProps): ReactElement {
  const { customerId, number, office, from, onClose } = props;
  const t = useTexts();
  const repoint = useRepoint(props);
  const isStart = from.step === start;
  const isKey = menuKeys.some((key) => key === from.way);
  const standIn = standIns[from.way];
  const mayBeUnset = isKey || (isStart && number.usage !== 'primary_number');
  const none = standIn
    ? t(`flows.sameAs.${standIn}`)
    : mayBeUnset
      ? t(isKey ? 'menus.unused' : 'flows.kind.nowhere')
      : undefined;
  const submit = async ({ to }: { to: string }): Promise<void> => {
    await repoint(optionalDestinationOf(to)).catch(blameChoice);
    toast.success(t('flows.saved'));
    onClose();
  };

  return (
    <Box
      p="4"
      borderTopWidth="1px"
      onKeyDown={({ key, currentTarget, target }) =>
        key === 'Escape' && target instanceof Node && currentTarget.contains(target) && onClose()
      }
    >
      <Form
        initialValues={{
          to: isStart ? choiceOf(number.destination) : (exitsOf(office)[from.step]?.[from.way] ?? ''),
        }}
        schema={object({ to: none ? optionalChoiceSchema(t) : choiceSchema(t) })}
        onSubmit={submit}
      >
        <Box maxW="xl">
          <DestinationField
            autoFocus
            name="to"
            label={`${isStart ? number.number_display : kindAndName(t, office, from.step).name} · ${wayName(t, from.way)}`}
            {...{ customerId, from, none }}
          />
        </Box>
        <Flex wrap="wrap" gap="2">
          <SubmitButton>{t('extensions.save')}</SubmitButton>
          <Button me="auto" onClick={onClose}>
            {t('flows.cancel')}
          </Button>
          <NewStepButtons {...props} />
        </Flex>
      </Form>
    </Box>
  );
}

function NewStepButtons({ customerId, office, onChoose }: RepointFormProps): ReactElement {
  const t = useTexts();
  const { value, setValue } = useFormField<string>('to');
  const [adding, setAdding] = useState<string>();
  const mayChange = useMayChange();
  const tell = useEffectEvent(onChoose);
  useEffect(() => tell(value), [value]);
  return (
    <>
      {addableSteps.filter(mayChange).map((type) => (
        <Button key={type} variant="ghost" icon={Plus} onClick={() => setAdding(type)}>
          {t(`flows.new.${type}`)}
        </Button>
      ))}
      {adding && (
        <StepDialog
          {...{ customerId, office }}
          step={adding}
          onCreated={(id) => setValue(`${adding}:${id}`)}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}

/** It is refused if someone else has changed that way since the picture last showed it. */
function useRepoint({
  customerId: customer_id,
  number,
  office,
  from: { step, way },
}: RepointFormProps): (to: Destination | null) => Promise<unknown> {
  const t = useTexts();
  const [numbers, schedules] = [useMutation(updateNumber), useMutation(updateSchedule)];
  const [menus, groups] = [useMutation(updateMenu), useMutation(updateRingGroup)];
  const isIt = ({ id }: { id: string }): boolean => step.endsWith(`:${id}`);
  const [schedule, menu, group] = [
    office.schedules.find(isIt),
    office.menus.find(isIt),
    office.groups.find(isIt),
  ];
  return async (to) => {
    if (step === start)
      return numbers.mutateAsync({ number_id: number.id, body: editOf(number, { destination: to }) });
    if (schedule)
      return schedules.mutateAsync({
        customer_id,
        schedule_id: schedule.id,
        body: editOf(schedule, { [way]: to }),
      });
    if (group)
      return groups.mutateAsync({
        customer_id,
        ring_group_id: group.id,
        body: editOf(group, { fallback_destination: to ?? hangUp }),
      });
    if (!menu) throw new Error(t('flows.gone'));
    const changes: Partial<Menu> =
      way in menu ? { [way]: to } : { keys: { ...menu.keys, [way]: to ?? undefined } };
    return menus.mutateAsync({ customer_id, menu_id: menu.id, body: editOf(menu, changes) });
  };
}

/** The server names the record's field, which this form calls `to`. */
function blameChoice(error: unknown): never {
  const [to] = Object.values(Object(error).fields ?? {});
  throw to ? Object.assign(new Error(String(to)), { fields: { to } }) : error;
}
