import { chakra, defineRecipe, type HTMLChakraProps, type RecipeVariantProps } from '@chakra-ui/react';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { Link, type To } from 'react-router';
import { useReadOnly } from '../readOnly';

const recipe = defineRecipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    flexShrink: 0,
    gap: '1.5',
    borderWidth: '1px',
    borderColor: 'transparent',
    borderRadius: 'md',
    fontWeight: 'medium',
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    transition: 'background-color 120ms',
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
    '&[aria-busy=true] svg': { animation: 'spin 1s linear infinite' },
  },
  variants: {
    variant: {
      primary: { bg: 'accent.solid', color: '#fff', boxShadow: 'control', _hover: { bg: 'accent.hover' } },
      danger: { bg: 'danger.solid', color: '#fff', boxShadow: 'control', _hover: { bg: 'danger.hover' } },
      secondary: {
        bg: 'bg.panel',
        borderColor: 'border.emphasized',
        boxShadow: 'control',
        _hover: { bg: 'bg.muted' },
      },
      ghost: {
        color: 'fg.muted',
        _hover: { bg: 'bg.muted', color: 'fg' },
        _pressed: { bg: 'bg.muted', color: 'fg' },
        _expanded: { bg: 'bg.muted', color: 'fg' },
      },
    },
    size: {
      sm: { h: '7', minW: '7', px: '2', fontSize: 'xs' },
      md: { h: { base: '9', md: '8' }, minW: { base: '9', md: '8' }, px: '3' },
      lg: { h: '10', minW: '10', px: '4' },
    },
  },
  defaultVariants: { variant: 'secondary', size: 'md' },
});

const StyledButton = chakra('button', recipe);

export interface ButtonProps extends HTMLChakraProps<'button', RecipeVariantProps<typeof recipe>> {
  ref?: Ref<HTMLButtonElement>;
  icon?: LucideIcon;
  /** Makes it a link that looks like a button. */
  to?: To;
  /** Shows that its work is under way, and ignores further presses. It keeps the focus. */
  busy?: boolean;
  /** Marks it as leading to a change, which disables it for read-only users. */
  writes?: boolean;
}

export function Button({
  icon,
  to,
  busy,
  writes,
  disabled,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  const isDisabled = (useReadOnly() && writes) || disabled;
  const Icon = busy ? LoaderCircle : icon;
  const content = (
    <>
      {Icon && <Icon aria-hidden />}
      {children}
    </>
  );

  if (to !== undefined && !isDisabled) {
    return (
      <StyledButton asChild onClick={onClick} {...rest}>
        <Link to={to}>{content}</Link>
      </StyledButton>
    );
  }
  return (
    <StyledButton
      type="button"
      disabled={isDisabled}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {content}
    </StyledButton>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactElement {
  return <Button variant="ghost" px="0" aria-label={label} title={label} {...rest} />;
}
