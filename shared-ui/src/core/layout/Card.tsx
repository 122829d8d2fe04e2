import { Box, Flex, type BoxProps } from '@chakra-ui/react';
import { useId, type ReactElement, type ReactNode } from 'react';

export interface CardProps extends Omit<BoxProps, 'title'> {
  /** With a title, the card is a labelled region with a heading. */
  title?: string;
  /** Shown beside the title, such as a count. */
  badge?: ReactNode;
  actions?: ReactNode;
  /** Lets a table reach the card's edges. */
  flush?: boolean;
}

export function Card({ title, badge, actions, flush, children, ...rest }: CardProps): ReactElement {
  const titleId = useId();
  return (
    <Box
      as={title ? 'section' : 'div'}
      aria-labelledby={title && titleId}
      minW={0}
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="lg"
      overflow="clip"
      {...rest}
    >
      {title && (
        <Flex align="center" wrap="wrap" gap="2" minH="12" px="4" py="2" borderBottomWidth="1px">
          <Box as="h2" id={titleId} fontWeight="semibold">
            {title}
          </Box>
          {badge}
          <Flex ms="auto" align="center" gap="2">
            {actions}
          </Flex>
        </Flex>
      )}
      {flush ? children : <Box p="4">{children}</Box>}
    </Box>
  );
}
