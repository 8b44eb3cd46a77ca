// The npm package's entries add these values to the interfaces of the same names.

/** For `instanceof`. */
export const InputError: new (message?: string) => InputError;
/** For `instanceof`. */
export const TimeLimitError: new (message?: string) => TimeLimitError;
