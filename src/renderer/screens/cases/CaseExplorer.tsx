import { Alert, Button, Group, Stack, Tabs, Title } from "@mantine/core";
import { useMemo, useState } from "react";
import { EMPTY_CASE, type QueryCase } from "../../../core/cases/case.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import {
  type ActiveCase,
  BLANK_CASE,
  caseContents,
  edited,
  filledIn,
  NO_CASE,
  useActiveCase,
  withItem,
} from "./activeCase.ts";
import { Bags } from "./Bags.tsx";
import classes from "./cases.module.css";
import { type CaseActions, titleOf } from "./CaseSummary.tsx";
import { CompareDialog, type Pair } from "./CompareDialog.tsx";
import { DeleteDialog, type DeleteTarget } from "./DeleteDialog.tsx";
import { FeatureWeights } from "./FeatureWeights.tsx";
import { FindCaseDialog } from "./FindCaseDialog.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { RetainDialog } from "./RetainDialog.tsx";
import { ShopperEditor } from "./ShopperEditor.tsx";
import { SimilarCases } from "./SimilarCases.tsx";
import { Suggestions } from "./Suggestions.tsx";
import { type CaseOverview, type PastCase, useAdvice } from "./useCases.ts";
import { WeightSliders } from "./WeightSliders.tsx";
import { Opening } from "./Opening.tsx";
import { BusyNote } from "../../ui/Pending.tsx";

type Dialog = { find?: true; pair?: Pair; deleteTarget?: DeleteTarget; proposed?: string[] };

function startingFrom(past: PastCase, probe: QueryCase<string>): ActiveCase {
  return { probe, without: past.ref, item: 0, origin: titleOf(past), inherited: caseContents(past.probe) };
}

/** The shopper and the weights on the left, and all that follows from them on the right. */
export function CaseExplorer({ overview }: { overview: CaseOverview }) {
  const [described, setActive] = useActiveCase();
  const opening = described.probe || described.replies ? undefined : overview.opening;
  const active = useMemo(() => (opening ? startingFrom(opening.past, opening.probe) : described), [opening, described]);
  const [moved, setWeights] = useState<CaseOverview["weights"]>();
  const [dialog, setDialog] = useState<Dialog>({});
  const [notice, setNotice] = useState("");
  const weights = moved ?? overview.weights;
  const { data: advice, error } = useAdvice(active, weights);
  const probe = active.probe ?? (active.replies && advice?.probe) ?? EMPTY_CASE;
  const { item, origin } = active;
  const { items, bag } = probe;
  const isBlank = caseContents(probe).length === 0;

  const edit = (changed: QueryCase<string>, chosen = item) => setActive(edited(active, changed, chosen));
  const nameOf = (product: string) =>
    overview.products.find(({ id }) => id === product)?.name ??
    advice?.bagNames[advice.probe.bag.indexOf(product)] ??
    "";
  const compare = (a: PastCase | undefined, b: PastCase) => setDialog({ pair: { a, b } });
  const actions: CaseActions = {
    start(past) {
      setActive(startingFrom(past, past.probe));
      setDialog({});
    },
    compare: (past) => compare(undefined, past),
    remove: (deleteTarget) => setDialog({ deleteTarget }),
  };
  function close(done?: string | false): void {
    setDialog({});
    if (done) setNotice(done);
  }

  return (
    <div className={classes.screen}>
      <aside className={classes.side} aria-label="The shopper and the weights">
        <Stack gap="xs" className={classes.shopper}>
          <Group justify="space-between">
            <Title order={2} fz="md">
              Your shopper
            </Title>
            <Group gap={2}>
              {(!isBlank || origin) && (
                <RowButton color="gray" onClick={() => setActive(BLANK_CASE)}>
                  Clear
                </RowButton>
              )}
              <RowButton variant="light" disabled={overview.count === 0} onClick={() => setDialog({ find: true })}>
                Find a past case…
              </RowButton>
            </Group>
          </Group>
          {(origin || isBlank) && (
            <Hint>{origin ? `Started from: ${origin}` : "Describe someone, and see what similar shoppers chose."}</Hint>
          )}
          <ShopperEditor overview={overview} probe={probe} item={item} nameOf={nameOf} onChange={edit} />
          {bag.length > 0 && (
            <Button size="xs" variant="default" flex="none" onClick={() => setDialog({ proposed: bag })}>
              Rate this bag and keep it…
            </Button>
          )}
        </Stack>
        {overview.parts.length > 0 && (
          <WeightSliders overview={overview} weights={weights} possible={advice?.possible} onChange={setWeights} />
        )}
      </aside>

      <Tabs defaultValue="suggested" keepMounted={false} className={classes.results}>
        <Tabs.List mb="sm">
          <Tabs.Tab value="suggested">What to suggest</Tabs.Tab>
          <Tabs.Tab value="cases" disabled={overview.count === 0}>
            Similar cases
          </Tabs.Tab>
          <Tabs.Tab value="features" disabled={overview.count === 0}>
            What matters
          </Tabs.Tab>
          <Tabs.Tab value="heat" disabled={overview.count < 2}>
            Heat map
          </Tabs.Tab>
        </Tabs.List>
        <Stack gap="sm">
          {notice && (
            <Alert
              color="teal"
              py="xs"
              role="status"
              withCloseButton
              closeButtonLabel="Dismiss"
              onClose={() => setNotice("")}
            >
              {notice}
            </Alert>
          )}
          <ErrorAlert error={error} />
          {overview.count === 0 && (
            <Alert color="blue">
              You have no past shoppers to learn from yet. Import orders or reviews, or be the shop assistant yourself:
              describe a shopper on the left, fill the bag with what you would suggest, and keep it.
            </Alert>
          )}
          {isBlank && advice && overview.count > 0 && (
            <Alert color="blue" py="xs">
              Nothing is known of your shopper yet, so this is only a sample of your happiest cases. Describe this
              shopper on the left, or find a past case.
            </Alert>
          )}
          <Tabs.Panel value="suggested">
            <Stack gap="sm">
              {opening && <Opening overview={overview} opening={opening} held={bag.map(nameOf)} />}
              {!advice && !error && <BusyNote>Comparing with your past shoppers</BusyNote>}
              {advice && (
                <>
                  <Suggestions
                    overview={overview}
                    advice={advice}
                    wishes={items[item] ?? []}
                    onWishes={(wishes) => edit(withItem(probe, item, wishes))}
                    onAdd={(product) => edit({ ...probe, bag: [...new Set([...bag, product])] })}
                  />
                  {advice.bags.length > 0 && advice.backwards.length === 0 && (
                    <Bags
                      overview={overview}
                      advice={advice}
                      onRevise={(products) => setDialog({ proposed: products })}
                    />
                  )}
                </>
              )}
            </Stack>
          </Tabs.Panel>
          {advice && (
            <>
              <Tabs.Panel value="cases">
                {overview.count > 0 && (
                  <SimilarCases overview={overview} advice={advice} actions={actions} onCompare={compare} />
                )}
              </Tabs.Panel>
              <Tabs.Panel value="features">
                <FeatureWeights overview={overview} advice={advice} />
              </Tabs.Panel>
              <Tabs.Panel value="heat">
                <HeatMap advice={advice} onCompare={compare} />
              </Tabs.Panel>
            </>
          )}
        </Stack>
      </Tabs>

      {dialog.find && <FindCaseDialog actions={actions} onClose={() => close()} />}
      {dialog.pair && <CompareDialog probe={filledIn(probe)} pair={dialog.pair} onClose={() => close()} />}
      {dialog.proposed && (
        <RetainDialog
          overview={overview}
          probe={filledIn(probe)}
          proposed={dialog.proposed}
          active={active}
          nameOf={nameOf}
          onClose={(kept) => close(kept && "The bag is kept as a case. Your finders count it when they next learn.")}
        />
      )}
      {dialog.deleteTarget && (
        <DeleteDialog
          revision={overview.revision}
          deleteTarget={dialog.deleteTarget}
          onClose={(deleted) => {
            // The deleted case may be the one that this shopper was copied from.
            if (deleted && active.without) setActive(NO_CASE);
            close(deleted && "It is deleted, and wiped from the project's file.");
          }}
        />
      )}
    </div>
  );
}
