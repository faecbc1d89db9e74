// What the examples in the docs take for granted.
declare const client: import("subako-kit").SubakoClient;
declare const sessionId: string;
declare const approvalEvent: import("subako-kit").ApprovalRequested;
declare const inputEvent: import("subako-kit").InputRequested;
declare const endingEvent: import("subako-kit").EndingEvent | undefined;
