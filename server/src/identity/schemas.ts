import { limits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { object } from '../core/schema';

export const AccessToken = object({ access_token: Type.String() });

export const GivenPassword = Type.String({ minLength: 1, maxLength: limits.password });

export const NewPassword = Type.String({ maxLength: limits.password, format: 'strong-password' });
