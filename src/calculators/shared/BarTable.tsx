export interface Series {
  name: string;
  shade: 'solid' | 'light' | 'hollow' | 'other' | 'light other';
}

interface Row {
  name: string;
  cells: string[];
  /** Each series' share of the chart's width, from 0 to 1, laid end to end. */
  bars: number[];
  current: boolean;
}

interface Props {
  caption: string;
  heading: string;
  series: Series[];
  rows: Row[];
}

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

/** A bar chart whose every bar sits beside its own figures. */
export const BarTable = ({ caption, heading, series, rows }: Props) => (
  <div class="bar-scroll" role="group" aria-label={caption} tabIndex={0}>
    <table class="bar-table">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {series.map(({ name, shade }) => (
            <th scope="col">
              <svg class="key" aria-hidden="true">
                <rect class={shade} width="100%" height="100%" />
              </svg>
              {name}
            </th>
          ))}
          <td aria-hidden="true" />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells, bars, current }) => (
          <tr aria-current={current || undefined}>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
            <td aria-hidden="true">
              <svg class="bars">
                {bars.map((share, index) => (
                  <rect
                    class={series[index]?.shade}
                    x={percent(bars.slice(0, index).reduce((sum, before) => sum + before, 0))}
                    width={percent(share)}
                    height="100%"
                  />
                ))}
              </svg>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
