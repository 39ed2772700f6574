import type { Feature } from "../hosting/feature.ts";

export const moderation: Feature = {};
