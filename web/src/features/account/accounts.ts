/** The routes of players and their accounts. The session is in a cookie that no script can read. */

import { call, ROOT } from "../../base/api/call";
import type {
  Account,
  Credentials,
  GameList,
  Leaderboard,
  PasswordChange,
  Profile,
  RatingHistory,
  Recovery,
  RecoveryCode,
  Session,
} from "../../base/api/online-types";
import type { Rule } from "../../base/api/types";

/** The token in these replies is for programs. */
export type SignedIn = Omit<Session, "token">;

const named = (name: string) => `players/${encodeURIComponent(name)}`;
const page = (status: "live" | "over", before: string | null) =>
  new URLSearchParams({ status, ...(before && { before }) });

export const accounts = {
  current: () => call<Account>("account"),
  newGuest: () => call<SignedIn>("players", { method: "POST" }),
  register: (body: Credentials) => call<SignedIn>("players", { body }),
  signIn: (body: Credentials) => call<SignedIn>("sessions", { body }),
  recover: (body: Recovery) => call<SignedIn>("recoveries", { body }),
  signOut: () => call<void>("sessions/current", { method: "DELETE" }),
  changePassword: (body: PasswordChange) => call<RecoveryCode>("account/password", { body }),
  renewCode: (password: string) =>
    call<RecoveryCode>("account/recovery-code", { body: { password } }),
  /** A guest has no password. */
  delete: (password: string | null) =>
    call<void>("account", { method: "DELETE", body: password === null ? undefined : { password } }),
  ownGames: (status: "live" | "over", before: string | null = null) =>
    call<GameList>(`account/games?${page(status, before)}`),

  profile: (name: string) => call<Profile>(named(name)),
  finishedGames: (name: string, before: string | null) =>
    call<GameList>(`${named(name)}/games?${page("over", before)}`),
  history: (name: string, rule: Rule) => call<RatingHistory>(`${named(name)}/ratings/${rule}`),
  leaderboard: (rule: Rule) => call<Leaderboard>(`leaderboards/${rule}`),
};

export const GAMES_FILE = `${ROOT}account/games.sgf`;
export const EXPORT_FILE = `${ROOT}account/export`;
