import { Box, Dialog as ChakraDialog, Flex, Portal, type SystemStyleObject } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../../texts';
import { IconButton } from '../controls/Button';
import { useFocusReturn } from './useFocusReturn';

export interface OverlayProps {
  title: string;
  description?: ReactNode;
  /** Shown in the header, before the close button. */
  actions?: ReactNode;
  footer?: ReactNode;
  onClose: () => void;
  children?: ReactNode;
}

interface ModalProps extends OverlayProps {
  role?: 'dialog' | 'alertdialog';
  closeOnOutsideClick: boolean;
  placement: SystemStyleObject;
  surface: SystemStyleObject;
}

const layer = (above: number): string => `calc({zIndex.modal} + var(--layer-index, 0) * 2 + ${above})`;
const typedInForm = 'form :is(textarea, input:not([type=checkbox], [type=radio], [role=combobox]))';
const firstControl = ':is(input, select, textarea):enabled';

/** What dialogs and side panels share: a backdrop, a focus trap, a header, and a body that scrolls. */
export function Modal(props: ModalProps): ReactElement {
  const { title, description, actions, footer, onClose, children, role, closeOnOutsideClick } = props;
  const t = useTexts();
  const content = useRef<HTMLDivElement>(null);
  const hasTypedText = useRef(false);
  const closeButton = useRef<HTMLButtonElement>(null);
  useFocusReturn();
  // One slip of a finger must not drop what was typed: a first Escape only leads to Close.
  const guardTypedText = (escape: KeyboardEvent): void => {
    if (closeOnOutsideClick || !hasTypedText.current || escape.target === closeButton.current) return;
    escape.preventDefault();
    closeButton.current?.focus();
  };
  const initialFocus = (): HTMLElement | null =>
    (closeOnOutsideClick ? null : content.current?.querySelector<HTMLElement>(firstControl)) ??
    content.current;

  return (
    <ChakraDialog.Root
      open
      role={role}
      onOpenChange={onClose}
      closeOnInteractOutside={closeOnOutsideClick}
      onEscapeKeyDown={guardTypedText}
      initialFocusEl={initialFocus}
    >
      <Portal>
        <ChakraDialog.Backdrop
          pos="fixed"
          inset="0"
          zIndex={layer(0)}
          bg="rgb(10 10 14 / 0.4)"
          animation="fade-in 150ms"
        />
        <ChakraDialog.Positioner pos="fixed" inset="0" zIndex={layer(1)} display="flex" css={props.placement}>
          <ChakraDialog.Content
            ref={content}
            display="flex"
            flexDirection="column"
            w="full"
            bg="bg.panel"
            boxShadow="overlay"
            outline="none"
            animation="slide-in 160ms ease-out"
            css={props.surface}
            onInput={({ target }) => {
              if (target instanceof Element && target.matches(typedInForm)) hasTypedText.current = true;
            }}
          >
            <Flex align="flex-start" gap="1" ps="5" pe="3" pt="4" pb="3">
              <Box flex="1" minW={0} pt="1" overflowWrap="anywhere">
                <ChakraDialog.Title fontSize="md" fontWeight="semibold">
                  {title}
                </ChakraDialog.Title>
                {description && (
                  <ChakraDialog.Description mt="1" color="fg.muted">
                    {description}
                  </ChakraDialog.Description>
                )}
              </Box>
              {actions}
              <IconButton ref={closeButton} icon={X} label={t('close')} onClick={onClose} />
            </Flex>
            {children && (
              <Box flex="1" px="5" pt="1" pb="5" overflowY="auto">
                {children}
              </Box>
            )}
            {footer && (
              <Flex justify="flex-end" align="center" wrap="wrap" gap="2" px="5" py="3" borderTopWidth="1px">
                {footer}
              </Flex>
            )}
          </ChakraDialog.Content>
        </ChakraDialog.Positioner>
      </Portal>
    </ChakraDialog.Root>
  );
}
