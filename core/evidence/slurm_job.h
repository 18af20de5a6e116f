#pragma once

#include "core/evidence/findings.h"

namespace jobfit::evidence {

/// A row of Slurm's accounting: a job's own, or one of its steps'. sacct's tables and its JSON both come to this.
struct SlurmRecord {
    std::optional<Outcome> outcome;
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
    std::optional<SlurmRecord> m_own;
    Observation m_steps;
};

} // namespace jobfit::evidence
