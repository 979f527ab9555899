/** Plays one step of a worked example. If a rule's number has changed so that the step is refused, the error says where. */
export function exampleStep<Step>(game: string, number: number, title: string, play: () => Step): Step {
  try {
    return play();
  } catch (cause) {
    const says = `\nThe worked example of ${game} cannot be played at step ${number}, “${title}”: ${(cause as Error).message} Change its steps in src/rules/${game}/example.ts, and its story in the MDX file under content/${game}/ that imports the example.`;
    // A trace would only lead through the build's compiled files.
    throw Object.assign(new Error(says), { stack: says });
  }
}
