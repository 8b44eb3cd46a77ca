// The wasm throws plain errors with these names, and each entry has its own copy of these classes.
// So `instanceof` goes by the name, and either entry's class knows the other's errors.

/** @param {string} name */
function errorClass(name) {
  const Class = class extends Error {
    name = name;
  };
  /**
   * @this {Function}
   * @param {unknown} value
   */
  function hasInstance(value) {
    // A caller's subclass inherits this method, and must not claim our errors.
    if (this !== Class) return Object.prototype.isPrototypeOf.call(this.prototype, Object(value));
    return value instanceof Error && value.name === name;
  }
  return Object.defineProperties(Class, {
    name: { value: name },
    [Symbol.hasInstance]: { value: hasInstance },
  });
}

export const InputError = errorClass("InputError");
export const TimeLimitError = errorClass("TimeLimitError");
