import { expect, onTestFinished, test, vi } from "vitest";
import { storedSignal } from "../../client/browser/stored-signal.ts";

const KEY = "nyumba.name";

/** A tab's own copy of the storage, and what the tab has written for the others to see. */
function tabWith(stored) {
  const copy = new Map(stored && [[KEY, JSON.stringify(stored)]]);
  const written = [];
  const localStorage = { getItem: (key) => copy.get(key), setItem: (_, json) => written.push(JSON.parse(json)) };
  const events = Object.assign(new EventTarget(), { localStorage });
  vi.stubGlobal("window", events);
  onTestFinished(() => vi.unstubAllGlobals());
  const value = storedSignal("name", { name: "Kitten" }, (each) => typeof each.name === "string");
  function hear(other) {
    copy.set(KEY, JSON.stringify(other));
    events.dispatchEvent(Object.assign(new Event("storage"), { key: KEY }));
  }
  return { value, written, hear };
}

test("a tab writes its own changes, and never what it has read, which may be out of date", () => {
  const { value, written, hear } = tabWith({ name: "Mina" });
  hear({ name: "Mina Lo" });
  expect(value.value).toEqual({ name: "Mina Lo" });
  value.value = { ...value.value };
  expect(written).toEqual([]);
  value.value = { name: "Mina" };
  expect(written).toEqual([{ name: "Mina" }]);
});

test("the first value is stored, so that a random one outlasts a reload", () => {
  expect(tabWith(undefined).written).toEqual([{ name: "Kitten" }]);
});
