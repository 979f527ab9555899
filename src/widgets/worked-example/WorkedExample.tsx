import { playExample } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { read, valueOf, whole } from '@/stores/inputs.ts';
import { Calculator, Result, type Shown } from '../calculator/Calculator.tsx';
import { stepInput } from '../calculator/controls.tsx';
import { useQuery } from '../calculator/use-query.ts';
import { Button } from '../ui/Button.tsx';
import { ClockFace } from '../ui/Clock.tsx';

const steps = playExample();
const step = whole('step', 'The step', 1, steps.length, 1);

function show(number: number): Shown {
  const current = steps[number - 1];
  if (!current) throw new RangeError(`The example has no step ${number}.`);
  const { title, attempt, because } = current;
  const answer = (
    <div class="beside">
      <ClockFace
        name={capitalise(attempt.approach)}
        clock={attempt.clock}
        done={attempt.status === 'complies'}
      />
      <p class="headline stacked">
        <small>
          Step {number} of {steps.length}{' '}
        </small>
        {title}
      </p>
    </div>
  );
  return { answer, because };
}

export function WorkedExample() {
  const query = useQuery();
  const number = valueOf(query, step);
  return (
    <Calculator label="Play it through">
      <div class="controls buttons">
        <Button off={number === 1} onClick={() => stepInput(step, -1)}>
          Previous step
        </Button>
        <Button kind="primary" off={number === steps.length} onClick={() => stepInput(step, 1)}>
          Next step
        </Button>
      </div>
      <Result rule="influence/worked-example" inputs={{ step }} reading={read(query, step)} show={show} />
    </Calculator>
  );
}
