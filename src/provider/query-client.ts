import { QueryClient } from "@tanstack/react-query";

/**
 * Holds the state of a provider's sessions. It is passed to each hook as an argument, and never put
 * in React's context, so neither the app's defaults nor its hooks can reach it.
 */
export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // A session starts its own query, and its follower then retries, updates and removes it.
      // A refetch would overwrite what the follower has read, and bring back settled cards.
      queries: {
        enabled: false,
        staleTime: Infinity,
        gcTime: Infinity,
        retry: false,
        networkMode: "always",
        structuralSharing: false,
      },
    },
  });
}
