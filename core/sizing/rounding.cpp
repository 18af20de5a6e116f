#include "core/sizing/rounding.h"

#include <algorithm>
#include <initializer_list>

namespace jobfit {
namespace {

template <class Amount>
struct Band {
    Amount upTo;
    Amount step;
};

/// Each band ends on a multiple of its own step, so a larger need never rounds to less.
template <class Amount>
Amount stepFor(Amount need, std::initializer_list<Band<Amount>> bands, Amount beyond) {
    const auto band = std::ranges::find_if(bands, [need](const Band<Amount>& next) { return need <= next.upTo; });
    return band == bands.end() ? beyond : band->step;
}

/// At an edge, the first of `units` that still covers the need gives the tidiest figure.
template <class Amount>
Amount roundWithin(Amount need, Amount step, std::optional<Amount> edge, std::initializer_list<Amount> units) {
    const Amount rounded = need.roundedUp(step);
    if (!edge || rounded <= *edge)
        return rounded;
    for (const Amount unit : units) {
        if (edge->roundedDown(unit) >= need)
            return edge->roundedDown(unit);
    }
    return rounded;
}

} // namespace

Cores practicalCores(Cores need, std::optional<Cores> edge) {
    const Cores step = stepFor(
        need, {{core * 8, core}, {core * 12, core * 2}, {core * 48, core * 4}, {core * 128, core * 8}}, core * 16);
    return roundWithin(need, step, edge, {core});
}

Bytes practicalRam(Bytes need, std::optional<Bytes> edge) {
    // A power of two, between an eighth and a sixteenth of the need, and whole gigabytes from 4 GB.
    Bytes step = need > gibibyte * 4 ? gibibyte : mebibyte * (need > gibibyte * 2 ? 512 : 256);
    while (step * 16 < need)
        step = step * 2;
    return roundWithin(need, step, edge, {gibibyte, mebibyte});
}

Bytes practicalStorage(Bytes need, std::optional<Bytes> edge) {
    Bytes decade = gibibyte;
    while (decade * 100 < need)
        decade = decade * 10;
    const Bytes step =
        stepFor(need, {{decade * 10, decade}, {decade * 20, decade * 2}, {decade * 50, decade * 5}}, decade * 10);
    return roundWithin(need, step, edge, {gibibyte, mebibyte});
}

Duration practicalTime(Duration need, std::optional<Duration> edge) {
    const Duration step = stepFor(need,
                                  {{hour, minute * 5},
                                   {hour * 2, minute * 15},
                                   {hour * 6, minute * 30},
                                   {day, hour},
                                   {day * 2, hour * 2},
                                   {day * 5, hour * 6}},
                                  hour * 12);
    return roundWithin(need, step, edge, {minute});
}

} // namespace jobfit
