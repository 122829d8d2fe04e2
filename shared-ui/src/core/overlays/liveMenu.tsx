// The working parts of `Menu.tsx`, in a chunk of their own.
import { Box, Menu as ChakraMenu, Portal, type SystemStyleObject } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useReadOnly } from '../readOnly';
import type { MenuChoicesProps, MenuItemProps, MenuProps } from './Menu';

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

export interface LiveMenuProps extends MenuProps {
  /** The press that asked for the menu. It is repeated on the new button, since a key also chooses the first highlight. */
  press: Event;
}

export function Menu({ trigger, children, press }: LiveMenuProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // By then the menu's state machine has started, in strict mode too.
    const timer = setTimeout(() => {
      button.current?.focus({ preventScroll: true });
      button.current?.dispatchEvent(press);
    });
    return () => clearTimeout(timer);
  }, [press]);

  return (
    <ChakraMenu.Root positioning={{ placement: 'bottom-end' }} lazyMount unmountOnExit>
      <ChakraMenu.Trigger asChild ref={button}>
        {trigger}
      </ChakraMenu.Trigger>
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
