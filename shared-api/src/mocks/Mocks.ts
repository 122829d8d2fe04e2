import type { Answer, Body, Method } from '../operations';
import type { paths } from '../schema.generated';

type Entry = {
  [Path in keyof paths]: {
    [Verb in Method]: paths[Path] extends Record<Verb, infer Operation extends object>
      ? { key: `${Uppercase<Verb>} ${Path}`; operation: Operation }
      : never;
  }[Method];
}[keyof paths];
type Operations = { [Each in Entry as Each['key']]: Each['operation'] };
type OfBackend = `${Uppercase<Method | 'patch'>} /remote-api/${string}`;

export interface Call<Sent = unknown> {
  /** Such as `GET /v2/customers/c1`. */
  operation: string;
  query: URLSearchParams;
  body: Sent;
}

/** A mock gives only the fields that its screen reads. */
type Some<Data> = Data extends (infer Row)[]
  ? Some<Row>[]
  : Data extends object
    ? { [Field in keyof Data]?: Some<Data[Field]> }
    : Data;

/** `null` answers 204, and a `Response` is sent as it is. */
type Mock<Data, Sent> =
  | Data
  | ((call: Call<Sent> & { params: Record<string, string> }) => Data | Response | Promise<Data | Response>);

/** By operation, as the OpenAPI document spells it: the answer, or a function of the call that gives it. */
export type Mocks = {
  [Key in keyof Operations]?: Mock<Some<Answer<Operations[Key]>>, Body<Operations[Key]>['body']>;
} & { [key: OfBackend]: Mock<object | string | number | null, unknown> };

type FieldsOf<Data> = Data extends object ? keyof Data : never;
type ValueIn<Data, Field> = Data extends object ? Data[Field & keyof Data] : never;

/** It is here to be named in the type checker's complaint. */
interface NotInTheApi<Name> {
  notInTheApi: Name;
}

/** `Given`, unless it has a field that `Wanted` lacks. TypeScript itself lets those pass in all but a plain literal. */
type WithoutStrays<Given, Wanted> = unknown extends Wanted
  ? Given
  : Given extends Response
    ? Given
    : Given extends (call: infer Taken) => infer Result
      ? (call: Taken) => WithoutStrays<Result, Wanted>
      : Given extends Promise<infer Result>
        ? Promise<WithoutStrays<Result, Wanted>>
        : Given extends (infer Row)[]
          ? WithoutStrays<Row, ValueIn<Wanted, number>>[]
          : Given extends object
            ? {
                [Field in keyof Given]: Field extends FieldsOf<Wanted>
                  ? WithoutStrays<Given[Field], ValueIn<Wanted, Field>>
                  : NotInTheApi<Field>;
              }
            : Given;

/** Mocks that name no operation and no field which the API lacks. */
export type Exactly<Given> = Given &
  NoInfer<{
    [Key in keyof Given]: Key extends keyof Operations
      ? WithoutStrays<Given[Key], Answer<Operations[Key]>>
      : Key extends OfBackend
        ? Given[Key]
        : NotInTheApi<Key>;
  }>;

export function defineMocks<Given extends Mocks>(mocks: Exactly<Given>): Given {
  return mocks;
}
