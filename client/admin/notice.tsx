import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, Panel, TextForm } from "./parts.tsx";
import { adminApi, useActing } from "./requests.ts";

export function NoticePanel(): VNode {
  const { problem, run } = useActing();
  const [outcome, setOutcome] = useState("");

  async function send(text: string, clear: () => void): Promise<void> {
    setOutcome("");
    const { people } = await adminApi<{ people: number }>("POST", "/notice", { text });
    setOutcome(`Sent to ${counted(people, "person", "people")}.`);
    clear();
  }

  return (
    <Panel title="Notice" problem={problem}>
      <TextForm
        label="Message to everyone who is connected"
        actions={["Send"]}
        onSubmit={(text, clear) => run(() => send(text, clear))}
      />
      <p role="status">{outcome}</p>
    </Panel>
  );
}
