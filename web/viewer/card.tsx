import type { ComponentChildren, JSX } from 'preact';
import { printable } from '../../src/report/terminal.ts';

export function Card(props: { title: string; class?: string; children: ComponentChildren }): JSX.Element {
  const { title, children } = props;
  return (
    <details class={`card ${props.class ?? ''}`} open aria-label={title}>
      <summary>{printable(title)}</summary>
      {children}
    </details>
  );
}

export function Table(props: { head: readonly ComponentChildren[]; children: ComponentChildren }): JSX.Element {
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {props.head.map((cell) => (
              <th scope="col">{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}
