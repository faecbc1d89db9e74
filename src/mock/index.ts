export type { AgentRun, MockAgent } from "./agent.js";
export {
  approvalRequested,
  approvalResolved,
  confirmQuestion,
  customQuestion,
  inputRequested,
  inputResolved,
  runEnded,
  selectQuestion,
  textQuestion,
  toolResult,
  type ApprovalFields,
  type EventFields,
  type InputFields,
  type QuestionFields,
} from "./builders.js";
export { createMockSubako, type MockSubako } from "./create-mock.js";
export type { KeyOptions, Permission } from "./credentials.js";
export { demoAgent } from "./demo-agent.js";
export type { Fault } from "./faults.js";
export type { MockOptions, Posted, SessionOptions } from "./mock-state.js";
export type { RouteName } from "./routes.js";
export type { Asked, MockApproval, MockSession } from "./session.js";
