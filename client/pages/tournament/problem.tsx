import type { VNode } from "preact";
import { isCode } from "../../../shared/codes.ts";
import type { ApiError } from "../../net/api.ts";
import { HomeButton, LoadFailed, NoStrangers, NoticePage } from "../../parts/notice-page.tsx";
import { errorMessage } from "../../text/error-message.ts";
import { text as pageText } from "../../text/index.ts";
import { text } from "./text/index.ts";

export interface ProblemProps {
  readonly code: string;
  readonly problem: ApiError;
  readonly onRetry: (asWatcher: boolean) => void;
}

/** The address may hold any text, and only a code is worth repeating. */
export function sayUnknown(code: string): string {
  return isCode(code) ? text.problems.unknownCode(code) : text.problems.checkCode;
}

/** Why this page is not in the tournament, and what is left to do. */
export function Problem({ code, problem, onRetry }: ProblemProps): VNode {
  const words = text.problems;
  if (problem.code === "load-failed") return <LoadFailed />;
  if (problem.details.reason === "no-strangers") return <NoStrangers />;
  if (problem.status === 404) return <Notice title={words.unknown} why={sayUnknown(code)} />;
  if (problem.details.reason === "banned") return <Notice title={words.keptOut} why={errorMessage(problem)} />;
  const retry = [pageText.joining.reload, () => onRetry(false)] as const;
  if (problem.code === "seat-moved")
    return <Notice title={words.moved} why={words.movedWhy} presses={[[pageText.joining.playHere, retry[1]]]} />;
  if (problem.details.reason === "removed-from-tournament")
    return <Notice title={words.removed} why={words.removedWhy} presses={[retry]} />;
  const mayWatch = problem.code === "full" || problem.code === "started";
  const watch = [pageText.joining.watch, () => onRetry(true)] as const;
  return <Notice title={words.keptOut} why={errorMessage(problem)} presses={mayWatch ? [retry, watch] : [retry]} />;
}

interface NoticeProps {
  readonly title: string;
  readonly why: string;
  /** The main one first. */
  readonly presses?: readonly (readonly [label: string, act: () => void])[];
}

function Notice({ title, why, presses = [] }: NoticeProps): VNode {
  return (
    <NoticePage title={title}>
      <p role="alert">{why}</p>
      {presses.map(([label, act], index) => (
        <button key={label} type="button" class={index === 0 ? "button button-main" : "button"} onClick={act}>
          {label}
        </button>
      ))}
      <HomeButton />
    </NoticePage>
  );
}
