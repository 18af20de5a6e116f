#pragma once

#include "core/evidence/findings.h"

#include <vector>

namespace jobfit::evidence {

/// A row of Slurm's accounting: a job's own, or one of its steps'. sacct's tables and its JSON both come to this.
struct SlurmRecord {
    std::optional<Outcome> outcome;
    /// From any fixed moment.
    std::optional<Duration> start;
    std::optional<Duration> elapsed;
    std::optional<Duration> cpuTime;
    std::optional<int> cores;
    std::optional<int> nodes;
    std::optional<int> tasks;
    std::optional<int> gpus;
    /// What was asked for, in all or for each node.
    std::optional<Bytes> memory;
    std::optional<Bytes> memoryPerNode;
    /// Of the largest task, and of all the tasks.
    std::optional<Bytes> largestRam;
    std::optional<Bytes> totalRam;
    std::optional<Bytes> largestVram;
    std::optional<Bytes> totalVram;
};

/// Puts a job together from its records.
class SlurmJob {
public:
    /// For a job whose own record is missing, its steps stand in.
    explicit SlurmJob(std::optional<SlurmRecord> own = {}) : m_own(own) {}

    /// `isLaunched` tells a step that srun started from the batch script's and the extern step.
    void addStep(const SlurmRecord& step, bool isLaunched);
    [[nodiscard]] Observation observation() const;

private:
    struct Launched {
        std::optional<Duration> start;
        Duration elapsed;
        /// On all its nodes.
        Bytes ram;
    };

    /// The most that steps which ran side by side held together.
    [[nodiscard]] Bytes ramAtOnce(std::optional<Duration> elapsed) const;

    std::optional<SlurmRecord> m_own;
    std::vector<Launched> m_launched;
    Observation m_steps;
};

} // namespace jobfit::evidence
