import { Frame } from "./frame";
import { Start } from "./screens/start";
import { loans, savedCard } from "./state/project";
import { Workspace } from "./workspace";

export function App() {
  if (loans.value || savedCard.value) return <Workspace key={loans.value?.id} />;
  return (
    <Frame kind="start">
      <Start />
    </Frame>
  );
}
