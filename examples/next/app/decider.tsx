"use client";
import { useEffect, useState } from "react";

const TRIES = 5;

/** Who settled a request. The log may have the event a moment before the app has recorded who. */
export function Decider({ seq }: { seq: number | undefined }) {
  const [{ role, tries }, setState] = useState<{ role: string | null; tries: number }>({
    role: null,
    tries: 0,
  });
  useEffect(() => {
    if (role || tries === TRIES) return undefined;
    const ask = async () => {
      const found = await fetch(`/api/deciders?seq=${seq}`)
        .then((reply) => reply.json())
        .catch(() => null);
      setState({ role: found, tries: tries + 1 });
    };
    const timer = setTimeout(ask, tries * 500);
    return () => clearTimeout(timer);
  }, [seq, role, tries]);
  return role ? `By the ${role}` : tries === TRIES && "Not through this app";
}
