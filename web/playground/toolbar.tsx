import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DEVICES } from '../../src/sim/index.ts';
import type { DeviceName } from '../../src/support/names.ts';
import type { Jobs } from './jobs.ts';
import { linkTo, type Session } from './link.ts';

interface Props {
  readonly session: Session;
  readonly jobs: Jobs;
  readonly onDevices: (devices: Pick<Session, 'device' | 'second'>) => void;
  /** The choice of program. */
  readonly children: ComponentChildren;
}

export function Toolbar({ session, jobs, onDevices, children }: Props): JSX.Element {
  const [link, setLink] = useState<{ url: string; isCopied: boolean }>();
  useEffect(() => setLink(undefined), [session]);
  const share = async (): Promise<void> => {
    const url = await linkTo(session);
    // A page that is served without TLS has no clipboard, and a browser may refuse.
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    setLink({ url, isCopied });
  };
  return (
    <header class="toolbar controls">
      <h1>Lanewise</h1>
      {children}
      <DevicePicker label="Device" none="default" value={session.device} onChange={(device) => onDevices({ device })} />
      <DevicePicker
        label="beside"
        none="no other"
        value={session.second}
        onChange={(second) => onDevices({ second })}
      />
      <button type="button" class="primary" title="Ctrl-Enter" onClick={() => jobs.start('run')}>
        Run
      </button>
      <button type="button" title="Try many schedules, and show one that fails" onClick={() => jobs.start('hunt')}>
        Hunt for a failure
      </button>
      <button type="button" disabled={!jobs.isBusy} onClick={jobs.stop}>
        Stop
      </button>
      <button type="button" onClick={share}>
        Share
      </button>
      {link && (
        <label class="shared">
          {link.isCopied ? 'Copied this link:' : 'Copy this link:'}
          <input type="text" readOnly value={link.url} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </header>
  );
}

function DevicePicker(props: {
  label: string;
  none: string;
  value?: DeviceName;
  onChange: (device?: DeviceName) => void;
}): JSX.Element {
  const { label, none, value = '', onChange } = props;
  return (
    <label>
      {label}{' '}
      <select
        class="devices"
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange((currentTarget.value as DeviceName) || undefined)}
      >
        <option value="">{none}</option>
        {Object.values(DEVICES).map(({ name, lanes, reconvergence }) => (
          <option value={name}>
            {name} ({lanes} lanes, {reconvergence})
          </option>
        ))}
      </select>
    </label>
  );
}
