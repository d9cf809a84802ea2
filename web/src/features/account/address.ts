import type { Rule } from "../../base/api/types";

export const ACCOUNT = "#/online/account";

export function linkToPlayer(name: string, rule?: Rule): string {
  return `#/online/players/${encodeURIComponent(name)}${rule ? `?rule=${rule}` : ""}`;
}

export function linkToLeaderboard(rule?: Rule): string {
  return `#/online/leaderboard${rule ? `?rule=${rule}` : ""}`;
}
