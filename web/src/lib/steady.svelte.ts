/**
 * Plain data that counts as changed only when its contents do. Every view brings a new hand, and an
 * animated list measures the page for each new list. Make it while a component starts.
 */
export class Steady<T> {
  readonly value: T;

  constructor(read: () => T) {
    const text = $derived(JSON.stringify(read()));
    this.value = $derived(JSON.parse(text) as T);
  }
}
