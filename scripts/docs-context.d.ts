// What the examples in the docs take for granted.
declare const client: import("subako-kit").SubakoClient;
declare const sessionId: string;
declare const approvalEvent: import("subako-kit").ApprovalRequested;
declare const inputEvent: import("subako-kit").InputRequested;
declare const endingEvent: import("subako-kit").EndingEvent | undefined;

// An app's own sign-in and records.
interface AppUser {
  name: string;
  mayDecide: boolean;
  isManager: boolean;
  sessionIds: string[];
}
declare function userOf(request: Request): Promise<AppUser | undefined>;
declare function recordDecider(
  sessionId: string,
  seq: number,
  user: AppUser | undefined,
): Promise<void>;
declare const handler: (request: Request) => Promise<Response>;
