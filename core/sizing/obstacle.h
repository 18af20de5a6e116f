#pragma once

#include "core/sizing/target.h"

namespace jobfit {

/// One reason why a job cannot run on a target.
struct Obstacle {
    /// The code of the diagnostic that it becomes.
    QString code;
    /// For programs: a resource's id, or `gpus`, `nodes`, `bf16` and the like.
    QString limitedBy;
    /// A few words for a chart: `RAM: 12 GB short`.
    QString brief;
    QString message;
    QString remedy;
    /// What is asked over what there is; empty where no amount would do.
    std::optional<double> excess{};

    [[nodiscard]] std::optional<Resource> resource() const { return enumFromId<Resource>(limitedBy); }
};

/// Too little of a resource, in words that say by how much and what to try.
Obstacle shortage(Resource resource, Bytes wanted, Bytes ceiling, const QString& tierName);

/// Where `request` asks for more than the target's nodes have or its limits allow.
QList<Obstacle> obstaclesTo(const Request& request, const Target& target);

} // namespace jobfit
