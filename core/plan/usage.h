#pragma once

#include "core/plan/resource.h"

namespace jobfit {

enum class Source { Typed, Recipe, Imported, Measured, Script };
constexpr auto idsOf(Source) {
    return std::array{"typed", "recipe", "imported", "measured", "script"};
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
    /// It is known to be too little, as when a run died for want of more, so it gets more headroom.
    bool ranOut = false;

    bool operator==(const Figure&) const = default;
};

using Figures = PerResource<Figure>;

/// How a run ended: complete, out of one resource, or stopped for another reason.
enum class Outcome { Completed, OutOfVram, OutOfRam, OutOfStorage, OutOfTime, Stopped };
constexpr auto idsOf(Outcome) {
    return std::array{"completed", "vram", "ram", "storage", "time", "other"};
}

/// How much work a run does. What is left empty is unknown.
struct RunSize {
    std::optional<int> samples;
    std::optional<int> epochs;
    std::optional<int> batch;

    bool operator==(const RunSize&) const = default;
};

/// The run that figures were taken from. With no size, it was as large as the full run.
struct Run {
    Outcome outcome = Outcome::Completed;
    RunSize size;
    /// It used a smaller batch than the full run will, by an unknown amount.
    bool smallerBatch = false;
    bool storageGrows = true;
    /// Its card's id in the catalogue, if known.
    QString gpu;

    bool operator==(const Run&) const = default;
};

/// Why a figure may mislead. core/evidence/description.cpp puts each in words.
enum class Doubt : unsigned {
    CpuAverage = 1U << 0,
    CpuCapped = 1U << 1,
    ShortRun = 1U << 2,
    ForksCounted = 1U << 3,
    OneProcess = 1U << 4,
    OneTask = 1U << 5,
    WholeGpu = 1U << 6,
    Snapshot = 1U << 7,
    GpusSummed = 1U << 8,
    GpuShared = 1U << 9,
    FoldersUnread = 1U << 10,
    RowsSkipped = 1U << 11,
    Serial = 1U << 12,
    GpuIdle = 1U << 13,
    GpuStarved = 1U << 14,
    GpuUnseen = 1U << 15,
    GrowthOnly = 1U << 16,
    Elsewhere = 1U << 17,
    CutShort = 1U << 18,
    SummedRam = 1U << 19,
    NodesSummed = 1U << 20,
};
using Doubts = QFlags<Doubt>;

QStringList doubtIds(Doubts doubts);
std::optional<Doubt> doubtFromId(const QString& id);

/// A resource's use over a run, in equal steps of time, as shares of its peak. Empty if unknown.
using History = QList<Percent>;
inline constexpr int historyLength = 100;

/// What one run used, or the most that any of several runs of one thing did.
struct Usage {
    /// The file, and the format and job within it.
    QString origin;
    QString part;
    /// The user has not left it out.
    bool picked = true;
    Run run;
    /// Its source says how the run ended, so another source's failure is not assumed to be this run's.
    bool hasState = false;
    Figures figures;
    int runs = 1;
    /// The smallest of several runs.
    Amounts least;
    Doubts doubts;
    ByResource<History> history;
    /// The RAM if shared pages count for each process, and whether the run's own cluster kills by that count.
    std::optional<Bytes> summedRam;
    bool summedRamIsEnforced = false;

    /// What the run was given. `gpus` is for all its nodes, and `ramLimit` for one.
    std::optional<int> gpus;
    std::optional<int> nodes;
    std::optional<int> tasks;
    std::optional<Bytes> ramLimit;

    [[nodiscard]] bool hasFigures() const;
    bool operator==(const Usage&) const = default;
};

/// The most that a plan's counts may be, wherever they come from.
inline constexpr int mostTasks = 1'000'000;
inline constexpr int mostNodes = 100'000;
inline constexpr int mostGpusPerNode = 1000;
inline constexpr int mostRuns = 1'000'000'000;
inline constexpr int mostSamples = 2'000'000'000;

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
