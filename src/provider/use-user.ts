import { useContext, useEffect } from "react";
import { nextUser, type User } from "../core/user-scope.js";
import { UserContext } from "./context.js";
import type { Settings } from "./settings.js";
import { useKeyed } from "./use-keyed.js";

function useUserState(userKey: Settings["userKey"]): User {
  // Undefined, null and "" all mean that it is not known yet.
  const key = userKey || undefined;
  return useKeyed<User>([key], (previous) => nextUser(previous, key));
}

/** Whoever is signed in under a provider, with their drafts open. */
export function useUser(userKey: Settings["userKey"]): User {
  const user = useUserState(userKey);
  useEffect(() => user.scope.activate(user.userKey), [user]);
  return user;
}

/** A card's user: the provider's, unless there is no provider or the card names another. */
export function useCardUser(userKey: Settings["userKey"]) {
  const shared = useContext(UserContext);
  const own = useUserState(userKey || shared?.userKey);
  const isOwn = !shared || (own.lastUserKey ?? shared.lastUserKey) !== shared.lastUserKey;
  useEffect(() => {
    if (isOwn) own.scope.activate(own.userKey);
  }, [own, isOwn]);
  return { user: (isOwn ? own : shared).scope, submissions: (shared ?? own).scope.submissions };
}
