const presets = [
  ["@babel/preset-env", { targets: { node: "current" } }],
  ["@babel/preset-react", { runtime: "automatic" }],
];

module.exports = {
  // Plain jsdom lacks `fetch`, streams and `structuredClone`.
  testEnvironment: "jest-fixed-jsdom",
  transform: { "\\.jsx?$": ["babel-jest", { presets }] },
  // The kit is ESM only, so it has to be transformed too.
  transformIgnorePatterns: ["/node_modules/(?!subako-kit/)"],
};
