import { useContext, useEffect } from "react";
import { UserScope } from "../core/user-scope.js";
import { UserContext } from "./context.js";
import { useKeyed } from "./use-keyed.js";

/** The scope of whoever is signed in. While it is `active`, their drafts are open. */
export function useUserScope(userKey: string | undefined, active = true): UserScope {
  const scope = useKeyed<UserScope>([userKey], (previous) => new UserScope(userKey, previous));
  useEffect(() => {
    if (active) scope.activate();
  }, [scope, active]);
  return scope;
}

/** A card's user: the provider's, unless there is no provider or the card names another. */
export function useCardUser(userKey: string | undefined) {
  const shared = useContext(UserContext);
  const isOwn = !shared || (userKey !== undefined && userKey !== shared.userKey);
  const own = useUserScope(userKey, isOwn);
  return { user: isOwn ? own : shared, submissions: (shared ?? own).submissions };
}
