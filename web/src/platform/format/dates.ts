import { locale } from "#text/language";
import * as t from "#text/time";
import { ownLocale } from "./own-locale.ts";

const MINUTE_MS = 60_000;

/** A UTC day such as "2026-12-25", which is the same day wherever the reader is. */
export function dayText(day: string): string {
  return daysText(day, day);
}

export function daysText(first: string, last: string): string {
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(first), new Date(last));
}

/** "Mon", for a UTC day. */
export function weekdayText(day: string): string {
  return new Date(day).toLocaleDateString(locale(), { weekday: "short", timeZone: "UTC" });
}

/** The date of an instant, where the reader is. */
export function localDateText(instant: string): string {
  return new Date(instant).toLocaleDateString(locale(), { dateStyle: "medium" });
}

/** The time of an instant on the reader's own kind of clock: "19:00" or "7:00 PM". */
export function localTimeText(instant: string): string {
  return new Date(instant).toLocaleTimeString(ownLocale(), { timeStyle: "short" });
}

/** "5 h 3 min", rounded up so that it never says that no time is left. */
export function waitText(ms: number): string {
  const minutes = Math.max(Math.ceil(ms / MINUTE_MS), 1);
  if (minutes < 60) return t.minutes({ minutes });
  return t.hoursAndMinutes({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** An instant within the week, where the reader is: "Sunday at 19:00". */
export function localMomentText(instant: string): string {
  const day = new Date(instant).toLocaleDateString(locale(), { weekday: "long" });
  return t.moment({ day, time: localTimeText(instant) });
}
