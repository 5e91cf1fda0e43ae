/** A date such as `2027-01-31`, in words. It is a day of the calendar, so the device's time zone must not shift it. */
export function formatDate(date: string, dateStyle: "long" | "medium" = "long"): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle, timeZone: "UTC" });
}
