import { html, svg } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** Linear RGB, row by row. The first three are from Machado, Oliveira and Fernandes (2009), at full severity. */
const MATRICES = {
  protan: ['0.152 1.053 -0.205', '0.115 0.786 0.099', '-0.004 -0.048 1.052'],
  deutan: ['0.367 0.861 -0.228', '0.280 0.673 0.047', '-0.012 0.043 0.969'],
  tritan: ['1.256 -0.077 -0.179', '-0.078 0.931 0.148', '0.005 0.691 0.304'],
  greyscale: Array(3).fill('0.213 0.715 0.072'),
};

let groups = 0;

/** `content`, under a switch that shows it as people with each kind of colour vision see it. */
export function withVision(content: unknown): unknown {
  let seen: HTMLElement;
  // A docs page shows several of these at once.
  const group = `vision-${++groups}`;
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    seen.style.filter = value in MATRICES ? `url(#${value})` : '';
  };
  return html`<div class="vision cluster" role="radiogroup" aria-label="Colour vision" @change=${choose}>
      <span class="muted">Colour vision</span>
      ${['typical', ...Object.keys(MATRICES)].map((name, at) => html`<label><input type="radio" name=${group} value=${name} ?checked=${!at} />${name}</label>`)}
      <svg width="0" height="0" aria-hidden="true">
        ${Object.entries(MATRICES).map(([name, rows]) => svg`<filter id=${name}><feColorMatrix values="${rows.join(' 0 0 ')} 0 0 0 0 0 1 0" /></filter>`)}
      </svg>
    </div>
    <div class="seen" ${ref((element) => (seen = element as HTMLElement))}>${content}</div>`;
}
