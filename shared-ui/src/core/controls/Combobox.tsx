import { Box, Flex, Span, type HTMLChakraProps } from '@chakra-ui/react';
import {
  useEffect,
  useId,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { Input } from './inputs';

export interface Suggestion {
  key: string;
  label: string;
  detail?: string;
  icon?: ReactNode;
  onSelect: () => void;
}

export interface SuggestionGroup {
  label: string;
  suggestions: Suggestion[];
}

export interface ComboboxProps extends Omit<HTMLChakraProps<'input'>, 'value' | 'onChange' | 'children'> {
  ref?: Ref<HTMLInputElement>;
  value: string;
  onChange: (text: string) => void;
  /** With one group only, its label is not shown. */
  groups: SuggestionGroup[];
  /** The key of the suggestion that Enter takes until the user moves. The first, unless given. */
  likeliest?: string;
  /** Under the suggestions: that it is searching, found nothing, or failed. */
  status?: ReactNode;
  /** Keeps the suggestions open below the input, in the page's flow. For dialogs, which would clip a popup. */
  inline?: boolean;
}

const popupStyle = { pos: 'absolute', insetInline: '0', zIndex: 'dropdown', boxShadow: 'overlay' } as const;

/**
 * A text box that suggests as you type, after the ARIA combobox pattern. The caller does the searching. The
 * toolbar has one on every page, where a library's would weigh ten times as much.
 */
export function Combobox({
  value,
  onChange,
  groups,
  likeliest,
  status,
  inline,
  onBlur,
  ...input
}: ComboboxProps): ReactElement {
  const id = useId();
  const [isWanted, setWanted] = useState(false);
  const [movedTo, setMovedTo] = useState<string>();
  const all = groups.flatMap(({ suggestions }) => suggestions);
  const isOpen = (inline || isWanted) && (all.length > 0 || Boolean(status));
  const activeIndex = Math.max(
    0,
    all.findIndex(({ key }) => key === (movedTo ?? likeliest)),
  );
  const active = isOpen ? all[activeIndex] : undefined;
  const idOf = ({ key }: Suggestion): string => `${id}-${key}`;

  const activeId = active && idOf(active);
  useEffect(() => {
    // An inline list is there from the start, and must not pull the page to itself.
    if (activeId && isWanted) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, isWanted]);

  const select = (suggestion: Suggestion): void => {
    setWanted(false);
    suggestion.onSelect();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') setWanted(false);
    if (event.key === 'Enter' && active) select(active);
    if (step && isOpen) setMovedTo(all.at((activeIndex + step) % all.length)?.key);
    if (step) setWanted(true);
    if (step || event.key === 'Enter') event.preventDefault();
  };

  return (
    <Box pos="relative" w="full">
      <Input
        {...input}
        role="combobox"
        autoComplete="off"
        aria-autocomplete="list"
        aria-expanded={active !== undefined}
        aria-controls={active && id}
        aria-activedescendant={activeId}
        value={value}
        onChange={({ target }) => {
          setWanted(true);
          setMovedTo(undefined);
          onChange(target.value);
        }}
        onFocus={() => setWanted(true)}
        onBlur={(event) => {
          setWanted(false);
          onBlur?.(event);
        }}
        onKeyDown={onKeyDown}
      />
      <Box
        hidden={!isOpen}
        mt="1.5"
        bg="bg.panel"
        borderWidth="1px"
        borderRadius="lg"
        {...(!inline && popupStyle)}
        // The focus stays in the input, whose blur would close the list before the click lands.
        onMouseDown={(event) => event.preventDefault()}
      >
        {active && (
          <Box
            id={id}
            role="listbox"
            aria-label={groups.map(({ label }) => label).join(', ')}
            maxH={inline ? '56' : '70dvh'}
            p="1"
            overflowY="auto"
          >
            {groups
              .filter(({ suggestions }) => suggestions.length > 0)
              .map(({ label, suggestions }) => (
                <div key={label} role="group" aria-label={label}>
                  <Box
                    aria-hidden
                    hidden={groups.length === 1}
                    px="2"
                    pt="2"
                    pb="1"
                    color="fg.muted"
                    fontSize="xs"
                    fontWeight="medium"
                  >
                    {label}
                  </Box>
                  {suggestions.map((suggestion) => (
                    <SuggestionRow
                      key={suggestion.key}
                      id={idOf(suggestion)}
                      suggestion={suggestion}
                      isActive={suggestion === active}
                      onSelect={select}
                    />
                  ))}
                </div>
              ))}
          </Box>
        )}
        <Box role="status" px="3" py={status ? '2.5' : undefined} color="fg.muted" overflowWrap="anywhere">
          {status}
        </Box>
      </Box>
    </Box>
  );
}

interface SuggestionRowProps {
  id: string;
  suggestion: Suggestion;
  isActive: boolean;
  onSelect: (suggestion: Suggestion) => void;
}

function SuggestionRow({ id, suggestion, isActive, onSelect }: SuggestionRowProps): ReactElement {
  return (
    <Flex
      id={id}
      role="option"
      aria-selected={isActive}
      onClick={() => onSelect(suggestion)}
      align="center"
      gap="2"
      minH={{ base: '10', md: '8' }}
      px="2"
      borderRadius="sm"
      cursor="pointer"
      _hover={{ bg: 'bg.muted' }}
      _selected={{ bg: 'accent.subtle' }}
    >
      {suggestion.icon && <Flex color="fg.muted">{suggestion.icon}</Flex>}
      <Span flexShrink={0} maxW="70%" truncate>
        {suggestion.label}
      </Span>{' '}
      <Span ms="auto" color="fg.muted" fontSize="xs" truncate>
        {suggestion.detail}
      </Span>
    </Flex>
  );
}
