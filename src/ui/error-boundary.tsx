import { Component, type ReactNode } from "react";

interface ErrorBoundaryProps {
  children: ReactNode;
  fallback?: ReactNode;
  onError?: (error: unknown) => void;
}

/** Keeps an app's widget or summary from taking the card down with it. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown) {
    this.props.onError?.(error);
  }

  override render() {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}

/** What an app's function gives, or undefined if it throws. */
export function tryCall<T>(compute: () => T, onError?: (error: unknown) => void): T | undefined {
  try {
    return compute();
  } catch (error) {
    onError?.(error);
    return undefined;
  }
}
