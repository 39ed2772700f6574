import { expect, test, vi } from "vitest";
import { SingleFlight } from "../../../server/platform/single-flight.ts";

test("those who ask for one key at once share one task, and another key has its own", async () => {
  const flights = new SingleFlight();
  let runs = 0;
  const task = async () => ++runs;
  expect(await Promise.all(["a", "a", "b"].map((key) => flights.run(key, task)))).toEqual([1, 1, 2]);
  expect(await flights.run("a", task)).toBe(3);
});

test("a failure reaches all who waited, and is not kept for the next", async () => {
  const flights = new SingleFlight();
  const task = vi.fn().mockRejectedValueOnce(new Error("away")).mockResolvedValue("back");
  const waiting = [flights.run("a", task), flights.run("a", task)];
  expect(flights.has("a")).toBe(true);
  expect((await Promise.allSettled(waiting)).map(({ reason }) => reason.message)).toEqual(["away", "away"]);
  expect(flights.has("a")).toBe(false);
  expect(await flights.run("a", task)).toBe("back");
});
