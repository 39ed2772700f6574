import type { FunctionComponent, VNode } from "preact";
import { ApiError } from "../net/api.ts";
import { text } from "../text/index.ts";
import { LoadFailed, NoticePage } from "./notice-page.tsx";
import { useLoaded } from "./use-loaded.ts";

/** A page whose code and words are fetched only when it is shown. */
export function LazyPage({ load }: { readonly load: () => Promise<{ readonly Page: FunctionComponent }> }): VNode {
  const loaded = useLoaded(load);
  if (loaded instanceof ApiError) return <LoadFailed />;
  return loaded ? <loaded.Page /> : <NoticePage title={text.loading} />;
}
