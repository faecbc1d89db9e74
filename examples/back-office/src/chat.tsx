import { Button, Group, Paper, Stack, Text, TextInput } from "@mantine/core";
import { useEffect, useState, type FormEvent } from "react";
import { RequestCard, SafeText, textOf, type Logged } from "subako-kit";
import { chat, chatStartsAfter, client } from "./tickets";

function useEvents(sessionId: string): Logged[] {
  const [events, setEvents] = useState<Logged[]>([]);
  useEffect(() => {
    const reading = new AbortController();
    void (async () => {
      const read: Logged[] = [];
      for await (const event of client.streamEvents(sessionId, {
        afterSeq: chatStartsAfter,
        signal: reading.signal,
      })) {
        read.push(event);
        setEvents([...read]);
      }
    })();
    return () => reading.abort();
  }, [sessionId]);
  return events;
}

function Entry({ event }: { event: Logged }) {
  if (event.type === "approval_requested" || event.type === "input_requested") {
    return <RequestCard sessionId={chat.id} event={event} />;
  }
  if (event.type !== "message_user" && event.type !== "message_assistant") return null;
  const text = event.message.content.flatMap((block) => textOf(block) ?? []).join("\n");
  const isCustomer = event.type === "message_user";
  return (
    text && (
      <Paper
        withBorder
        px="md"
        py="xs"
        radius="lg"
        maw="80%"
        ms={isCustomer ? "auto" : 0}
        me={isCustomer ? 0 : "auto"}
        bg={isCustomer ? "var(--mantine-primary-color-light)" : undefined}
      >
        <Text size="sm">
          <SafeText>{text}</SafeText>
        </Text>
      </Paper>
    )
  );
}

/** A conversation, with its requests in their places. */
export function Chat() {
  const events = useEvents(chat.id);
  const [text, setText] = useState("");
  const send = (event: FormEvent) => {
    event.preventDefault();
    if (text.trim()) chat.sendMessage(text);
    setText("");
  };
  return (
    <Stack maw="42rem" gap="sm">
      {events.map((event) => (
        <Entry key={event.seq} event={event} />
      ))}
      <Group component="form" onSubmit={send} mt="md" gap="xs">
        <TextInput
          flex={1}
          aria-label="Message"
          placeholder="Write as the customer"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" variant="default">
          Send
        </Button>
      </Group>
    </Stack>
  );
}
