// @vitest-environment node
import { createMockSubako, demoAgent } from "subako-kit/mock";
import { proxyTo } from "../../support/proxy.js";
import { describeContract } from "./suite.js";

const mock = createMockSubako({ agent: demoAgent });
const fetch = (url, init) => mock.handle(new Request(url, init));
describeContract(() => ({ url: "http://subako.invalid", apiKey: mock.apiKey, fetch }), {
  proxy: proxyTo(mock),
});
