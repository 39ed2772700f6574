import type { VNode } from "preact";
import { ApiError, api, asApiError } from "../net/api.ts";
import { Panel, TextForm } from "./parts.tsx";
import { token, useActing } from "./requests.ts";

const WRONG = new ApiError(401, "bad-token", "That is not this server’s ADMIN_TOKEN.");

async function signIn(typed: string): Promise<void> {
  // No token holds anything else, and a browser would refuse to send it.
  if (!/^[!-~]+$/.test(typed)) throw WRONG;
  await api("GET", "/api/admin/status", { token: typed }).catch((error: unknown) => {
    throw asApiError(error).status === 401 ? WRONG : error;
  });
  token.value = typed;
}

export function SignIn(): VNode {
  const { problem, run } = useActing();
  return (
    <main class="admin admin-sign-in">
      <h1 class="logo">Nyumba admin</h1>
      <Panel title="Sign in" problem={problem}>
        <TextForm
          label="Admin token"
          isSecret
          actions={["Sign in"]}
          onSubmit={(typed) => run(() => signIn(typed.trim()))}
        />
        <small>The server’s ADMIN_TOKEN. This tab keeps it until you sign out or close it.</small>
      </Panel>
    </main>
  );
}
