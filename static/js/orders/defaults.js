/** The account's defaults for matches like the one on show. */

import { request } from "../lib/api.js";

/** @import { View } from "../table/types.js" */

/** @param {View} view */
export function paceOf(view) {
  return view.correspondence ? "correspondence" : "live";
}

/**
 * @param {View} view
 * @param {{orders?: object, settings?: object}} changes
 */
export function changeDefaults(view, changes) {
  return request("PATCH", `me/orders/${view.game}/${paceOf(view)}/`, changes);
}
