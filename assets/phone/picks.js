// Narrows a sheet's choices down, tap by tap. It knows nothing of what they mean.

/**
 * @param {Choice[]} choices
 * @param {string[]} picks
 */
function beginningWith(choices, picks) {
  return choices.filter((choice) => picks.every((key, index) => choice.picks[index] === key));
}

/**
 * Where these taps lead: to a whole choice, to more taps, or to a refusal.
 * @param {Choice[]} choices
 * @param {string[]} picks
 */
export function follow(choices, picks) {
  const reached = beginningWith(choices, picks);
  const legal = reached.filter((choice) => choice.step);
  return {
    open: legal.length > 0,
    whole: legal.find((choice) => choice.picks.length === picks.length),
    refusal: legal.length > 0 ? "" : (reached[0]?.refusal ?? ""),
  };
}
