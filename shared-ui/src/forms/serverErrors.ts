/** The messages by field that a refusal carries. The design system knows only this much of the API's errors. */
export function fieldErrorsOf(error: unknown): Record<string, string> {
  const hasFields = typeof error === 'object' && error !== null && 'fields' in error;
  const entries = Object.entries(hasFields ? Object(error.fields) : {});
  return Object.fromEntries(entries.map(([name, message]) => [name, String(message)]));
}

/** A failed submission, kept in Formik's `status`: its `errors` are wiped by the next validation. */
export interface Refusal {
  message: string;
  /** Only those of fields that the form shows. */
  fields: Record<string, string>;
  /** What was sent. A field's message stands until its value changes. */
  values: unknown;
  /** Set when the fields' messages do not tell it all. */
  needsNotice: boolean;
}
