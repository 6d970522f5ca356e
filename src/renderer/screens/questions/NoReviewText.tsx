import { Box } from "@mantine/core";
import { IconMessages } from "@tabler/icons-react";
import { ScreenLink } from "../../ui/buttons.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";

export function NoReviewText() {
  return (
    <Box py={64}>
      <EmptyState
        Icon={IconMessages}
        title="There are no written reviews to read"
        text="In reviews, shoppers say what they bought something for: “great for commuting”, “I have sensitive skin”. Asktree turns that into boxes to tick. Export your reviews with their text from your review app; a thousand or more work best. Until then, the finder asks about your products and anything else that you know of your shoppers."
      >
        <ScreenLink to={["data"]} variant="default">
          Add your reviews
        </ScreenLink>
      </EmptyState>
    </Box>
  );
}
