import { daysInPeriod, daysLeft, periodKey } from "./period.mjs";

const MONTHLY_CENTS = new Map([
  ["starter", 900],
  ["team", 4000],
  ["business", 12000],
]);

function priceOf(plan) {
  if (!MONTHLY_CENTS.has(plan)) throw new RangeError(`Unknown plan: ${plan}`);
  return MONTHLY_CENTS.get(plan);
}

function remainingValue(plan, now) {
  return Math.round((priceOf(plan) * daysLeft(now)) / daysInPeriod(now));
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

/**
 * Switches plan. The current period must already have been billed: from today
 * on, it is credited at the old price and charged at the new one.
 */
export function changePlan(subscription, plan, now) {
  if (!MONTHLY_CENTS.has(plan)) throw new RangeError(`Unknown plan: ${plan}`);
  if (plan === subscription.plan) return subscription;
  const adjustment = {
    period: periodKey(now),
    label: `${subscription.plan} to ${plan}`,
    cents: remainingValue(plan, now) - remainingValue(subscription.plan, now),
  };
  return {
    ...subscription,
    plan,
    changedAt: now.toISOString(),
    lines: [...subscription.lines, adjustment],
  };
}
