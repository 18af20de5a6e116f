#pragma once

#include "core/plan/usage.h"

#include <QMap>

// From trials to the full run. docs/evidence.md gives the rules.

namespace jobfit {

/// A straight line through trials: an amount, in its base unit, against their sizes.
struct Trend {
    struct Point {
        double size = 0;
        double amount = 0;
        bool operator==(const Point&) const = default;
    };

    QList<Point> points;
    double start = 0;
    double slope = 0;
    double fullSize = 0;

    [[nodiscard]] double at(double size) const { return start + slope * size; }
    bool operator==(const Trend&) const = default;
};

struct ScaledFigures {
    Figures figures;
    /// The usage that each figure came from.
    ByResource<std::optional<Usage>> origins;
    ByResource<bool> isScaled;
    /// How many times the trial's size the full run is, where a figure was scaled without a trend.
    ByResource<std::optional<double>> factors;
    /// Where trials of several sizes gave one.
    ByResource<std::optional<Trend>> trends;
};

/// The largest of each figure, as it would be in the full run.
/// `vramAtBatch` is a calculator's GPU memory for the trials' batches and the full run's, if there is a calculator.
ScaledFigures scaleToFullRun(const QList<Usage>& usages, const RunSize& full, const QMap<int, Bytes>& vramAtBatch = {});

} // namespace jobfit
