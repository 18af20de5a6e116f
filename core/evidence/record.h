#pragma once

#include "core/base/enum_ids.h"
#include "core/base/quantity.h"

#include <QJsonObject>
#include <QList>

#include <optional>

// What `measure` writes: a header, samples, and an end unless it was killed. Each is a line of JSON.
// docs/measuring.md lists the keys.

namespace jobfit::record {

inline constexpr int format = 1;
inline constexpr QLatin1String formatKey("jobfit_record");

enum class Medium { Unknown, Ssd, Spinning, Network, Memory };
constexpr auto idsOf(Medium) {
    return std::array{"unknown", "ssd", "spinning", "network", "memory"};
}

struct Folder {
    QString path;
    Medium medium = Medium::Unknown;
};

struct Header {
    /// Without its arguments, which may hold secrets.
    QString program;
    QList<Folder> folders;
    std::optional<int> allocatedCores;
    /// Slurm gave the job a GPU.
    bool hasGpu = false;
    /// Slurm here kills a job by its summed RAM.
    bool enforcesSummedRam = false;
    /// Set in the record of one node of a step.
    std::optional<int> nodes;
    std::optional<int> tasks;
    std::optional<int> tasksHere;
};

struct GpuSample {
    std::optional<Bytes> memory;
    std::optional<Bytes> capacity;
    /// Unknown while others use the card.
    std::optional<Percent> busy;
};

/// The most that was used since the sample before.
struct Sample {
    Duration elapsed;
    /// Since the start, over all cores.
    Duration cpuTime;
    std::optional<Cores> cores;
    Bytes ram;
    /// Every process's resident size added up, as jobacct_gather/linux does.
    Bytes summedRam;
    std::optional<Bytes> storage;
    /// By the card's index. Only those that the program is on.
    QMap<int, GpuSample> gpus;
    /// The work was handed to srun or docker, out of sight.
    bool isElsewhere = false;
};

enum class Ending { Completed, Failed, OutOfRam, CutShort };
constexpr auto idsOf(Ending) {
    return std::array{"completed", "failed", "out-of-ram", "cut-short"};
}

struct Record {
    Header header;
    QList<Sample> samples;
    std::optional<Ending> ending;
};

QByteArray lineOf(const Header& header);
QByteArray lineOf(const Sample& sample);
QByteArray lineOf(Ending ending);

Header headerIn(const QJsonObject& line);
std::optional<Sample> sampleIn(const QJsonObject& line);
std::optional<Ending> endingIn(const QJsonObject& line);

/// Extends `sample`, which began at `start`, over the one after it.
void absorb(Sample& sample, Duration start, const Sample& next);
/// At most `count` samples of equal spans, with the same peaks.
QList<Sample> thinned(const QList<Sample>& samples, int count);

} // namespace jobfit::record
