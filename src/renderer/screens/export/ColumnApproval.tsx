import { Checkbox, Spoiler, Stack, Text } from "@mantine/core";
import { Card } from "../../ui/Card.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint, Note } from "../../ui/text.ts";
import type { Exposure } from "../../../core/publish/exposure.ts";
import { useApproving } from "./useExport.ts";

export function ColumnApproval({ columns }: { columns: (Exposure & { approved: boolean })[] }) {
  const approving = useApproving();
  const saving = approving.isPending ? approving.variables : undefined;
  return (
    <Card
      title="May these be public?"
      note="The finder shows these columns of your files to anyone. Asktree cannot tell that your site does so already."
    >
      <Stack gap="sm">
        {columns.map(({ id, owner, name, uses, values, approved }) => (
          <div key={id}>
            <Checkbox
              label={`“${name}”, about ${owner}, may be public`}
              checked={saving?.columns.includes(id) ? saving.approved : approved}
              onChange={(event) => approving.mutate({ columns: [id], approved: event.currentTarget.checked })}
            />
            <Spoiler ml={32} maxHeight={64} showLabel="Show all" hideLabel="Show less" fz="sm">
              <Hint>{uses.join(" · ")}</Hint>
              <Text size="sm">{values.join(" · ")}</Text>
            </Spoiler>
          </div>
        ))}
        <ErrorAlert error={approving.error} />
        <Note>
          A tick holds for later exports and new values too. To keep a column private, hide it on the Data screen and
          learn again.
        </Note>
      </Stack>
    </Card>
  );
}
