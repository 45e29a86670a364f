const MESSAGES = ["30 days to return anything", "Order by noon and it ships today"];

export function bannerMessage(visit) {
  return MESSAGES[visit % MESSAGES.length];
}
