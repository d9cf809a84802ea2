import { Store } from "../../../base/lib/store";

export type FormName = "register" | "signIn" | "recover" | "password" | "renewCode" | "delete";

/**
 * The dialog that is open: a form, or the recovery code that one led to. It is kept apart from the
 * button that opened it, which may be gone once the player has changed.
 */
export const accountDialog = new Store<FormName | { name: string; code: string } | null>(null);
