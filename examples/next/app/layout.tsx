import type { ReactNode } from "react";
import "subako-kit/styles.css";
import { currentUser } from "../lib/accounts";
import { Providers } from "./providers";

export const metadata = { title: "subako-kit on Next.js" };

export default async function Layout({ children }: { children: ReactNode }) {
  const user = await currentUser();
  return (
    <html lang="en">
      <body style={{ fontFamily: "system-ui" }}>
        <Providers userKey={user?.id}>{children}</Providers>
      </body>
    </html>
  );
}
