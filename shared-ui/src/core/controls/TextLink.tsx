import { chakra } from '@chakra-ui/react';
import { Link } from 'react-router';

/** A link to another screen, inside text or a table cell. */
export const TextLink = chakra(Link, {
  base: {
    color: 'accent.fg',
    fontWeight: 'medium',
    borderRadius: 'xs',
    _hover: { textDecoration: 'underline' },
  },
});
