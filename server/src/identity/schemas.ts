import { limits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { object } from '../core/schema';

export const AccessToken = object({ access_token: Type.String() });

export const FirstStep = object({
  access_token: Type.Optional(Type.String()),
  challenge: Type.Optional(
    Type.String({
      description: 'In place of the token, with two-step sign-in: answer it at `/v2/auth/two-step`',
    }),
  ),
});

export const GivenPassword = Type.String({ minLength: 1, maxLength: limits.password });

export const NewPassword = Type.String({ maxLength: limits.password, format: 'strong-password' });
