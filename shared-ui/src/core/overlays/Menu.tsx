import { Box, Menu as ChakraMenu, Portal, type SystemStyleObject } from '@chakra-ui/react';
import { Check, type LucideIcon } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useNavigate, type To } from 'react-router';
import type { Option } from '../controls/inputs';
import { useReadOnly } from '../readOnly';

const itemStyle: SystemStyleObject = {
  display: 'flex',
  alignItems: 'center',
  gap: '2',
  minH: { base: '10', md: '8' },
  px: '2',
  borderRadius: 'sm',
  cursor: 'pointer',
  _highlighted: { bg: 'bg.muted' },
  _disabled: { opacity: 0.5, cursor: 'not-allowed' },
};

export interface MenuProps {
  /** The button that opens it. */
  trigger: ReactElement;
  children: ReactNode;
}

export function Menu({ trigger, children }: MenuProps): ReactElement {
  return (
    <ChakraMenu.Root positioning={{ placement: 'bottom-end' }} lazyMount unmountOnExit>
      <ChakraMenu.Trigger asChild>{trigger}</ChakraMenu.Trigger>
      <Portal>
        <ChakraMenu.Positioner>
          <ChakraMenu.Content
            zIndex="popover"
            minW="52"
            maxH="var(--available-height)"
            overflowY="auto"
            p="1"
            bg="bg.panel"
            borderWidth="1px"
            borderRadius="lg"
            boxShadow="overlay"
            outline="none"
          >
            {children}
          </ChakraMenu.Content>
        </ChakraMenu.Positioner>
      </Portal>
    </ChakraMenu.Root>
  );
}

export interface MenuItemProps {
  icon?: LucideIcon;
  /** The screen that it opens. */
  to?: To;
  onSelect?: () => void;
  disabled?: boolean;
  /** Marks it as leading to a change, which disables it for read-only users. */
  writes?: boolean;
  danger?: boolean;
  children: ReactNode;
}

export function MenuItem({
  icon: Icon,
  to,
  onSelect,
  disabled,
  writes,
  danger,
  children,
}: MenuItemProps): ReactElement {
  const navigate = useNavigate();
  const select = (): void => {
    onSelect?.();
    if (to !== undefined) void navigate(to);
  };
  return (
    <ChakraMenu.Item
      value={useId()}
      disabled={(useReadOnly() && writes) || disabled}
      onSelect={select}
      color={danger ? 'danger.fg' : undefined}
      css={itemStyle}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </ChakraMenu.Item>
  );
}

export interface MenuChoicesProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A group of items of which one is ticked. */
export function MenuChoices<Value extends string>(props: MenuChoicesProps<Value>): ReactElement {
  const { label, options, value, onChange } = props;
  const choose = (details: { value: string }): void => {
    const chosen = options.find((option) => option.value === details.value);
    if (chosen) onChange(chosen.value);
  };
  return (
    <ChakraMenu.RadioItemGroup value={value} onValueChange={choose}>
      <ChakraMenu.ItemGroupLabel px="2" py="1" color="fg.muted" fontSize="xs">
        {label}
      </ChakraMenu.ItemGroupLabel>
      {options.map((option) => (
        <ChakraMenu.RadioItem key={option.value} value={option.value} css={itemStyle}>
          <Box w="4">{option.value === value && <Check aria-hidden />}</Box>
          {option.label}
        </ChakraMenu.RadioItem>
      ))}
    </ChakraMenu.RadioItemGroup>
  );
}

export function MenuSeparator(): ReactElement {
  return <ChakraMenu.Separator mx="-1" my="1" />;
}
