#pragma once

#include "core/plan/launchers.h"
#include "core/sizing/sizing.h"

// The sections of a script's body. Each is empty unless the plan needs it.

namespace jobfit::script {

/// A ready sizing and its plan, with what several sections must agree on.
struct Job {
    const Plan& plan;
    const Sizing& sizing;
    const JobDetails& details = plan.job;
    const Request& request = sizing.request;
    const Target& target = sizing.chosenFit()->target;

    [[nodiscard]] bool isSegmented() const { return request.segments > 1; }
    [[nodiscard]] bool hasInputs() const { return !details.inputFolder.trimmed().isEmpty(); }
    [[nodiscard]] bool hasOutputs() const {
        return details.mentions(outputVariable) || !details.resultFolder.trimmed().isEmpty();
    }
    [[nodiscard]] bool isContained() const { return details.environment == Environment::Apptainer; }
    [[nodiscard]] bool hasAmdGpus() const {
        return target.tier.gpus && target.tier.gpus->model.vendor == GpuVendor::Amd;
    }
    [[nodiscard]] bool isRecorded() const { return plan.recordsPeaks() && !details.command.trimmed().isEmpty(); }
    /// The set-up lines and the command run as one, in a shell that is measured.
    [[nodiscard]] bool isWrapped() const { return isRecorded() && !startsTasks(); }
    /// Whether it falls to the script to start the command once for each task.
    [[nodiscard]] bool startsTasks() const;
    /// Whether the script or the command calls srun.
    [[nodiscard]] bool usesSrun() const { return startsTasks() || hasWord(details.command, {u"srun"}); }
    /// The command runs in the background, for the traps to act on.
    [[nodiscard]] bool isSupervised() const { return request.localDisk || isSegmented(); }
    /// Whether torchrun starts a process for each GPU of a node.
    [[nodiscard]] bool usesTorchrun() const;
    /// A task's cores, as a shell word.
    [[nodiscard]] QString coresPerTask() const;
    /// Where downloads are kept, as a shell word. Empty if they stay where they usually are.
    [[nodiscard]] QString cacheFolder() const;
};

/// The user's own shell, as typed, with the line ends that sbatch takes.
QString usersShell(QString text);
/// A line that prints to standard error.
QString complaint(const QString& message);

// script_environment.cpp
/// Activates a conda environment, a venv or a uv project.
QStringList environment(const JobDetails& details);
/// A container's image, as a shell word.
QString image(const JobDetails& details);
QStringList software(const Job& job);
QStringList caches(const Job& job);
QStringList gpuCheck(const Job& job);
QStringList setupLines(const Job& job);

// script_files.cpp
QStringList arrayItem(const Job& job);
QStringList folders(const Job& job);
QStringList staging(const Job& job);

// script_launch.cpp
QStringList launch(const Job& job);

// script_traps.cpp
QStringList traps(const Job& job);
/// The launch, in a form that the traps can act on.
QStringList supervised(const Job& job, const QStringList& launch);

// script_recording.cpp
/// Sets the array `measure` to the words that go before a command to record it.
QStringList recording(const Job& job);

} // namespace jobfit::script
