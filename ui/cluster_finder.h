#pragma once

#include "core/cluster/slurm_description.h"
#include "core/planner/planner.h"

namespace jobfit::ui {

/// Gets clusters in the background: from the Slurm of this machine, from a file, or from pasted text.
class ClusterFinder : public QObject {
    Q_OBJECT

public:
    ClusterFinder(Planner& planner, QObject* parent);

    /// Takes the detected cluster for the plan, unless the plan has been given another by then.
    void detect();
    void readFile(const QString& path);
    void readText(const QString& text);
    /// Detection is to leave the plan's cluster be, and only bring it up to date if it is this machine's.
    void respectChoice();
    /// The same, where the user has picked it.
    void notePick();
    void chooseDetected();

    [[nodiscard]] bool isUsersPick() const { return m_pick == m_planner.plan().clusterId; }
    [[nodiscard]] bool isDetecting() const { return m_isDetecting; }
    [[nodiscard]] const std::optional<Cluster>& detected() const { return m_detected; }
    [[nodiscard]] const std::optional<Error>& detectionFailure() const { return m_failure; }
    /// Whether the plan is for the cluster that this machine belongs to.
    [[nodiscard]] bool isPlanForHere() const;

signals:
    void changed();
    /// The plan has gone on to another cluster.
    void switched();
    void readFailed(const jobfit::Error& error);

private:
    void take(const Result<Cluster>& read);
    void takeDetected();
    void refreshPlansCluster();

    Planner& m_planner;
    std::optional<SlurmDescription> m_description;
    std::optional<Cluster> m_detected;
    std::optional<Error> m_failure;
    bool m_isDetecting = false;
    bool m_isChosen = false;
    std::optional<QString> m_pick;
};

} // namespace jobfit::ui
