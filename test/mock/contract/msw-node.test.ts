// @vitest-environment node
import { setupServer } from "msw/node";
import { createMockSubako, demoAgent } from "subako-kit/mock";
import { subakoHandlers } from "subako-kit/msw";
import { afterAll, beforeAll } from "vitest";
import { describeContract } from "./suite.js";

const url = "http://localhost/api/subako";
const mock = createMockSubako({ agent: demoAgent });
const server = setupServer(...subakoHandlers(mock, { baseUrl: url }));
beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
afterAll(() => server.close());

describeContract(() => ({ url, apiKey: mock.apiKey, fetch }));
