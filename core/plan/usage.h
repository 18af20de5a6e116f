#pragma once

#include "core/plan/resource.h"

namespace jobfit {

enum class Source { Typed, Recipe, Imported, Measured };
constexpr auto idsOf(Source) {
    return std::array{"typed", "recipe", "imported", "measured"};
}

/// What a figure covers: the whole job, one node, or one GPU.
enum class Scope { Job, Node, Gpu };
constexpr auto idsOf(Scope) {
    return std::array{"job", "node", "gpu"};
}

/// How far a figure can be trusted. A need has its headroom already.
enum class FigureKind { Peak, Guess, LowerBound, Need };
constexpr auto idsOf(FigureKind) {
    return std::array{"peak", "guess", "lower-bound", "need"};
}

template <class Amount>
struct Figure {
    std::optional<Amount> value;
    Source source = Source::Typed;
    Scope scope = Scope::Job;
    FigureKind kind = FigureKind::Peak;

    bool operator==(const Figure&) const = default;
};

using Figures = PerResource<Figure>;

/// How a run ended: complete, out of one resource, or stopped for another reason.
enum class Outcome { Completed, OutOfVram, OutOfRam, OutOfStorage, OutOfTime, Stopped };
constexpr auto idsOf(Outcome) {
    return std::array{"completed", "vram", "ram", "storage", "time", "other"};
}

/// The run that figures were taken from.
struct Run {
    Outcome outcome = Outcome::Completed;
    /// It used a smaller batch than the full run will, which understates GPU memory.
    bool smallerBatch = false;
    /// The size of a trial, in the units of Plan::fullItems.
    std::optional<int> items;

    bool operator==(const Run&) const = default;
};

/// What one run used, as one piece of evidence tells it.
struct Usage {
    /// A file's name, a job's id, or the like.
    QString origin;
    Run run;
    Figures figures;
    std::optional<int> gpus;

    bool operator==(const Usage&) const = default;
};

/// RAM is stated for a node, GPU memory for a GPU, and the rest for the job.
constexpr Scope usualScope(Resource resource) {
    if (resource == Resource::Vram)
        return Scope::Gpu;
    return resource == Resource::Ram ? Scope::Node : Scope::Job;
}

/// The resource that a run ran out of.
constexpr std::optional<Resource> resourceAtFault(Outcome outcome) {
    switch (outcome) {
    case Outcome::OutOfVram: return Resource::Vram;
    case Outcome::OutOfRam: return Resource::Ram;
    case Outcome::OutOfStorage: return Resource::Storage;
    case Outcome::OutOfTime: return Resource::Time;
    default: return std::nullopt;
    }
}

} // namespace jobfit
