import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RequestError } from "../errors.ts";
import { answerOf, movingError } from "./reach.ts";

/** A thrown error would reach the other node as its message alone. */
type Answer<Result> = { readonly result: Result } | { readonly refusal: ConstructorParameters<typeof RequestError> };

/** A function that every node has, to be run on one of them. Its arguments and result are plain data. */
export class NodeCall<Arguments extends unknown[], Result> {
  constructor(
    private readonly name: string,
    private readonly run: (...given: Arguments) => Promise<Result>,
  ) {}

  /** Takes the calls that other nodes make. */
  listen(): Promise<void> {
    // The other end is `on`, of this same class.
    const answer = (_method: string, given: unknown[]): Promise<Answer<Result>> => this.answer(given as Arguments);
    return subscribeIPC(matchMaker.presence, this.channelOf(matchMaker.processId), answer);
  }

  /** Runs it here if no node is named. */
  async on(nodeId: string | undefined, ...given: Arguments): Promise<Result> {
    if (!nodeId) return this.run(...given);
    const request = requestFromIPC<Answer<Result>>(matchMaker.presence, this.channelOf(nodeId), this.name, given);
    const answer = await answerOf(request);
    if ("refusal" in answer) throw new RequestError(...answer.refusal);
    return answer.result;
  }

  private channelOf(nodeId: string): string {
    return `${this.name}:${nodeId}`;
  }

  private async answer(given: Arguments): Promise<Answer<Result>> {
    try {
      return { result: await this.run(...given) };
    } catch (error) {
      const { status, code, message, details } = error instanceof RequestError ? error : movingError();
      return { refusal: [status, code, message, details] };
    }
  }
}
