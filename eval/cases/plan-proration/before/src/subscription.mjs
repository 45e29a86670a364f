import { periodKey } from "./period.mjs";

const MONTHLY_CENTS = new Map([
  ["starter", 900],
  ["team", 4000],
  ["business", 12000],
]);

function priceOf(plan) {
  if (!MONTHLY_CENTS.has(plan)) throw new RangeError(`Unknown plan: ${plan}`);
  return MONTHLY_CENTS.get(plan);
}

/** Bills the whole of the current period in advance. */
export function renew(subscription, now) {
  const line = {
    period: periodKey(now),
    label: subscription.plan,
    cents: priceOf(subscription.plan),
  };
  return { ...subscription, lines: [...subscription.lines, line] };
}

/** Switches plan. The current period must already have been billed. */
export function changePlan(subscription, plan, now) {
  if (!MONTHLY_CENTS.has(plan)) throw new RangeError(`Unknown plan: ${plan}`);
  if (plan === subscription.plan) return subscription;
  return { ...subscription, plan, changedAt: now.toISOString() };
}
