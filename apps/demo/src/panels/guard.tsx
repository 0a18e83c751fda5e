import { messageOf } from '@chasekit/core/display';
import { Component, type ComponentChild } from 'preact';

interface Props {
  /** It tries again whenever this changes. */
  readonly version: number;
  readonly children: ComponentChild;
}

interface State {
  readonly version: number;
  readonly fault: string | undefined;
}

/** Texts, chances and views call a plugin's code. If that throws, only one panel is lost, and undo and export stay. */
export class Guard extends Component<Props, State> {
  override state: State = { version: this.props.version, fault: undefined };

  static override getDerivedStateFromError(error: unknown): Partial<State> {
    return { fault: messageOf(error) };
  }

  static override getDerivedStateFromProps({ version }: Props, state: State): State {
    return version === state.version ? state : { version, fault: undefined };
  }

  override render(): ComponentChild {
    const { fault } = this.state;
    if (fault === undefined) return this.props.children;
    return (
      <p role="alert" class="fault">
        {fault} The chase is unharmed.
      </p>
    );
  }
}
