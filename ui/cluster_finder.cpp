#include "ui/cluster_finder.h"

#include "core/base/translation.h"
#include "core/cluster/known_cluster.h"
#include "core/cluster/slurm_cluster.h"
#include "core/slurm/detection.h"
#include "ui/background.h"

namespace jobfit::ui {

ClusterFinder::ClusterFinder(Planner& planner, QObject* parent) : QObject(parent), m_planner(planner) {}

void ClusterFinder::detect() {
    if (std::exchange(m_isDetecting, true))
        return;
    m_failure.reset();
    emit changed();
    using Found = Result<std::pair<SlurmDescription, Cluster>>;
    inBackground(
        this,
        []() -> Found {
            return slurm::describeCluster().and_then([](const SlurmDescription& slurm) {
                return clusterOf(slurm, "slurm").transform([&](const Cluster& cluster) {
                    return std::pair(slurm, cluster);
                });
            });
        },
        [this](const Found& found) {
            m_isDetecting = false;
            if (found) {
                std::tie(m_description, m_detected) = *found;
                if (m_isChosen)
                    refreshPlansCluster();
                else
                    takeDetected();
            } else {
                m_failure = found.error();
            }
            emit changed();
        });
}

void ClusterFinder::chooseDetected() {
    m_isChosen = false;
    if (m_detected)
        takeDetected();
    detect();
}

void ClusterFinder::takeDetected() {
    m_planner.carryCluster(*m_detected);
    emit switched();
}

void ClusterFinder::notePick() {
    m_pick = m_planner.plan().clusterId;
    respectChoice();
    emit switched();
}

void ClusterFinder::respectChoice() {
    m_isChosen = true;
    refreshPlansCluster();
}

void ClusterFinder::refreshPlansCluster() {
    const Cluster* chosen = m_planner.cluster();
    if (chosen == nullptr || !m_detected || (chosen->id != m_detected->id && !profileOf(*m_detected, {*chosen})))
        return;
    inBackground(
        this, [slurm = *m_description, carried = *chosen] { return clusterOf(slurm, "slurm", carried); },
        [this, before = chosen->profileText](const Result<Cluster>& now) {
            if (now && m_planner.cluster() != nullptr && m_planner.cluster()->profileText == before)
                m_planner.carryCluster(*now);
        });
}

bool ClusterFinder::isPlanForHere() const {
    return m_detected && m_planner.cluster() != nullptr && m_planner.cluster()->slurmName == m_detected->slurmName;
}

void ClusterFinder::readFile(const QString& path) {
    inBackground(this, [path] { return readCluster(path); }, [this](const Result<Cluster>& read) { take(read); });
}

void ClusterFinder::readText(const QString& text) {
    inBackground(
        this, [text] { return parseCluster(text, Tr::tr("Pasted cluster")); },
        [this](const Result<Cluster>& read) { take(read); });
}

void ClusterFinder::take(const Result<Cluster>& read) {
    if (!read) {
        emit readFailed(read.error());
        return;
    }
    m_planner.carryCluster(*read);
    notePick();
}

} // namespace jobfit::ui
