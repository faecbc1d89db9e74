import { AppShell, Badge, Burger, Group, NavLink, Text, ThemeIcon, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { RequestHistory, RequestInbox, RequestsPopover, useRequestList } from "subako-kit";
import { Chat } from "./chat";
import { chat, tickets } from "./tickets";

const sessions = [...tickets, { id: chat.id, label: "#4107 Broken on arrival" }];

const PAGES = {
  Inbox: {
    about: "What the agents are waiting for, the most urgent first.",
    content: <RequestInbox layout="split" sessions={sessions} />,
  },
  Chat: { about: "#4107 Broken on arrival", content: <Chat /> },
  History: {
    about: "Every decision on this account.",
    content: <RequestHistory sessionId={chat.id} />,
  },
};
const NAMES = ["Inbox", "Chat", "History"] as const;

function WaitingCount() {
  const { pendingCount } = useRequestList(sessions.map(({ id }) => id));
  return pendingCount > 0 && <Badge size="sm">{pendingCount}</Badge>;
}

export function App() {
  const [page, setPage] = useState<keyof typeof PAGES>("Inbox");
  const [isMenuOpen, menu] = useDisclosure();
  return (
    <AppShell
      header={{ height: 60 }}
      navbar={{ width: 200, breakpoint: "sm", collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: "sm", sm: "xl" }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger
            opened={isMenuOpen}
            onClick={menu.toggle}
            hiddenFrom="sm"
            size="sm"
            aria-label="Menu"
          />
          <ThemeIcon radius="md" fw={700} aria-hidden>
            H
          </ThemeIcon>
          <Text fw={600} me="auto" truncate>
            Harbor Support
          </Text>
          <RequestsPopover sessionId={chat.id} />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="sm">
        {NAMES.map((name) => (
          <NavLink
            key={name}
            component="button"
            label={name}
            active={name === page}
            bdrs="md"
            rightSection={name === "Inbox" && <WaitingCount />}
            onClick={() => {
              setPage(name);
              menu.close();
            }}
          />
        ))}
      </AppShell.Navbar>
      <AppShell.Main>
        <Title order={1} size="h2">
          {page}
        </Title>
        <Text c="dimmed" size="sm" mb="lg">
          {PAGES[page].about}
        </Text>
        {PAGES[page].content}
      </AppShell.Main>
    </AppShell>
  );
}
