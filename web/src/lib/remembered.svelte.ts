/** A value that this browser keeps. Where storage is refused, it lasts until the page closes. */
export class Remembered<T> {
  #key: string;
  #value: T;

  constructor(name: string, initial: T) {
    this.#key = `parlor.${name}`;
    this.#value = $state.raw(this.#read() ?? initial);
    // Another tab has changed it.
    addEventListener(
      'storage',
      ({ key }) => key === this.#key && (this.#value = this.#read() ?? initial),
    );
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Private windows may have no storage.
    }
  }

  #read(): T | null {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? 'null') as T | null;
    } catch {
      return null;
    }
  }
}
