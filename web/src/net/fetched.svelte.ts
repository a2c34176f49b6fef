import { Refused, UNREACHABLE } from './refusals';

const POLL_MS = 2000;

/**
 * Something fetched, and fetched again for as long as it is `unsettled`. Make it while a component
 * starts. It begins again whenever anything that `load` reads changes.
 */
export class Fetched<T> {
  value = $state.raw<T>();
  #error = $state.raw<Error>();
  #restarts = $state(0);

  constructor(load: () => Promise<T>, unsettled: (value: T) => boolean = () => false) {
    $effect(() => {
      void this.#restarts;
      let [timer, isCurrent]: [ReturnType<typeof setTimeout> | undefined, boolean] = [
        undefined,
        true,
      ];
      load().then(
        (value) => {
          if (!isCurrent) return;
          [this.value, this.#error] = [value, undefined];
          if (unsettled(value)) timer = setTimeout(() => this.refresh(), POLL_MS);
        },
        (error: Error) => {
          if (!isCurrent) return;
          const isAway = error instanceof Refused && error.code === UNREACHABLE.code;
          // One poll that is lost must not end the wait.
          if (isAway && this.value !== undefined && unsettled(this.value))
            timer = setTimeout(() => this.refresh(), POLL_MS);
          else [this.value, this.#error] = [undefined, error];
        },
      );
      return () => {
        isCurrent = false;
        clearTimeout(timer);
      };
    });
  }

  /** Why there is no value, if that is known. */
  get failure(): string {
    return this.#error?.message ?? '';
  }

  refresh(): void {
    this.#restarts += 1;
  }
}
