/** Runs one task at a time for each key. Whoever asks for that key meanwhile shares its result. */
export class SingleFlight<Result> {
  private readonly running = new Map<string, Promise<Result>>();

  has(key: string): boolean {
    return this.running.has(key);
  }

  run(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.running.get(key) ?? task().finally(() => this.running.delete(key));
    this.running.set(key, result);
    return result;
  }
}
