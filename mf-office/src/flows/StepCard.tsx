import type { PhoneNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Box, Button, Flex, Span, type ButtonProps } from '@patchbay/shared-ui/core';
import { Handle, Position, useUpdateNodeInternals, type Node, type NodeProps } from '@xyflow/react';
import {
  BellRing,
  CalendarClock,
  Hash,
  ListTree,
  Phone,
  PhoneForwarded,
  PhoneOff,
  Plus,
  Speech,
  TriangleAlert,
  Undo2,
  Voicemail,
} from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { destinationOf } from '../destinations/choice';
import { targetOf, type Way } from '../destinations/exits';
import { choiceName, kindAndName, wayName } from '../destinations/names';
import type { Office } from '../destinations/officeQuery';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';
import { sizes, start, type Card } from './drawFlow';
import { useMayChange } from './stepRights';

export interface Surroundings {
  number: PhoneNumber;
  office: Office;
  /** The ways to draw the eye to. */
  lit: Way[];
  onOpen: (step: string) => void;
  onRepoint: (from: Way, button: HTMLElement) => void;
}

export type StepNode = Node<Pick<Surroundings, keyof Surroundings> & { card: Card; isLit: boolean }, 'step'>;

const icons = {
  schedule: CalendarClock,
  menu: ListTree,
  ring_group: BellRing,
  queue: BellRing,
  line: Phone,
  voicemail: Voicemail,
  bridge: Speech,
  number: PhoneForwarded,
  hang_up: PhoneOff,
};

const part: ButtonProps = {
  variant: 'ghost',
  w: 'full',
  px: '2.5',
  justifyContent: 'start',
  borderRadius: '0',
  _focusVisible: { outlineOffset: '-2px' },
};
const row: ButtonProps = {
  ...part,
  size: 'sm',
  writes: true,
  h: `${sizes.row}px`,
  position: 'relative',
  borderTopColor: 'border',
  _disabled: { opacity: 1, cursor: 'default' },
};

export function StepCard({ id, data }: NodeProps<StepNode>): ReactElement {
  const t = useTexts();
  const { card, isLit, lit, onRepoint } = data;
  const { step, ways, spareKey, fault } = card;
  const isFixed = !useMayChange()(step);
  const measure = useUpdateNodeInternals();
  const handles = ways.map(({ way }) => way).join();
  useEffect(() => measure(id), [measure, id, handles]);

  return (
    <Box
      h="full"
      bg="bg.panel"
      borderRadius="lg"
      overflow="clip"
      outline={isLit ? '2px solid' : '1px solid'}
      outlineColor={isLit ? 'accent.fg' : fault ? 'warning.fg' : 'border.emphasized'}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} style={{ top: sizes.head / 2 }} />
      <Head {...data} />
      {fault && (
        <Flex
          align="center"
          gap="1.5"
          h={`${sizes.row}px`}
          px="2.5"
          fontSize="xs"
          color="warning.fg"
          bg="warning.subtle"
        >
          <TriangleAlert aria-hidden />
          {t(`flows.fault.${fault}`)}
        </Flex>
      )}
      {ways.map(({ way, to, standIn }) => (
        <Button
          key={way}
          {...row}
          disabled={isFixed}
          {...(lit.some((each) => each.step === step && each.way === way) && {
            bg: 'accent.subtle',
            color: 'accent.fg',
          })}
          aria-label={t('flows.leadsTo', {
            way: [way, standIn].flatMap((each) => (each ? wayName(t, each) : [])).join(' = '),
            to: choiceName(t, data.office, to),
          })}
          onClick={({ currentTarget }) => onRepoint({ step, way }, currentTarget)}
        >
          {wayName(t, way)}
          {standIn && (
            <Span fontWeight="normal" truncate>
              = {wayName(t, standIn)}
            </Span>
          )}
          <Handle id={way} type="source" position={Position.Right} isConnectable={false} />
        </Button>
      ))}
      {spareKey && (
        <Button
          {...row}
          disabled={isFixed}
          icon={Plus}
          onClick={({ currentTarget }) => onRepoint({ step, way: spareKey }, currentTarget)}
        >
          {t('menus.addKey')}
        </Button>
      )}
    </Box>
  );
}

/** A step that has ways out opens here, and any other on its own page. */
function Head({ card: { step, ways, isBack }, number, office, onOpen }: StepNode['data']): ReactElement {
  const t = useTexts();
  const isStaff = useIsStaff();
  const isStart = step === start;
  const target = targetOf(office, step);
  const { type, id, extension } = target?.destination ?? destinationOf(step);
  const { kind, name } = isStart
    ? { kind: t('phoneNumber'), name: number.number_display }
    : kindAndName(t, office, step);
  const Icon = isStart ? Hash : isBack ? Undo2 : icons[type];
  const content = (
    <>
      <Icon aria-hidden />
      <Span minW={0} textAlign="start" lineHeight="short">
        <Span display="block" fontSize="xs" fontWeight="normal">
          {name && [isBack ? t('flows.backTo') : kind, extension].filter(Boolean).join(' · ')}
        </Span>{' '}
        <Span display="block" color="fg" fontWeight="medium" title={name} truncate>
          {target?.name ?? (name || kind)}
        </Span>
      </Span>
    </>
  );
  const pages: Partial<Record<string, string>> = id
    ? { line: paths.line(id), voicemail: `${paths.line(id)}?tab=voicemail`, bridge: paths.bridge(id) }
    : {};
  const to = isStart ? paths.number(number.id) : pages[type];
  const size = { h: `${sizes.head}px`, gap: '2.5' };
  if (to && isStaff)
    return (
      <Button {...part} {...size} to={to}>
        {content}
      </Button>
    );
  if (!to && (ways.length > 0 || isBack))
    return (
      <Button {...part} {...size} onClick={() => onOpen(step)}>
        {content}
      </Button>
    );
  return (
    <Flex {...size} align="center" px="2.5" color="fg.muted">
      {content}
    </Flex>
  );
}
