#pragma once

#include "core/base/quantity.h"

#include <QStringList>

#include <optional>

namespace jobfit {

/// What a job asks Slurm for. A script that someone else wrote may leave any of it unsaid.
struct Request {
    std::optional<int> nodes;
    std::optional<int> tasks;
    std::optional<int> tasksPerNode;
    std::optional<int> cpusPerTask;
    std::optional<int> gpusPerNode;
    /// On each node.
    std::optional<Bytes> ram;
    /// For each task of an array, wherever it is placed.
    std::optional<Bytes> storage;
    /// For each segment.
    std::optional<Duration> time;

    /// The storage is on the node's own disk.
    bool localDisk = false;
    int arraySize = 1;
    /// The highest task number of an array, and the lowest.
    int arrayEnd = 0;
    int arrayStart = 0;
    std::optional<int> arrayThrottle;
    int segments = 1;
    /// How long before the time limit the script is warned, so that it can save its work.
    std::optional<Duration> warningLead;

    /// Empty if no tier holds the job.
    QString tier;
    QString gpuModel;
    /// What each of those cards holds.
    std::optional<Bytes> vram;
    QString gpuType;
    /// Empty where the cluster's default or routing applies.
    QString partition;
    QString qos;
    QString account;
    QStringList constraints;

    // Slurm's own defaults stand in for what is unsaid.
    [[nodiscard]] int nodeCount() const { return nodes.value_or(1); }
    [[nodiscard]] qint64 coresPerNode() const {
        return qint64{tasksPerNode.value_or(divideRoundingUp(tasks.value_or(1), nodeCount()))} *
               cpusPerTask.value_or(1);
    }
    [[nodiscard]] qint64 totalCores() const { return qint64{tasks.value_or(nodeCount())} * cpusPerTask.value_or(1); }
    [[nodiscard]] qint64 totalGpus() const { return qint64{nodeCount()} * gpusPerNode.value_or(0); }

    bool operator==(const Request&) const = default;
};

} // namespace jobfit
