/** What a result would do, under its name. */
export const ResultPreview = ({ effects }: { effects: string[] }) => (
  <small>
    {effects.map((effect, index) => (
      <>
        {' '}
        <span>{index < effects.length - 1 ? `${effect},` : effect}</span>
      </>
    ))}
  </small>
);
