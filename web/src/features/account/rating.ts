/** `1500?` while the rating is provisional, as chess sites write it. */
export function formatRating(rating: { rating: number | null; provisional: boolean }): string {
  return rating.rating === null ? "" : `${rating.rating}${rating.provisional ? "?" : ""}`;
}

export function formatChange(change: number): string {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
}
