#pragma once

#include "core/planner/file_kind.h"
#include "core/script/check.h"
#include "core/slurm/past_jobs.h"

#include <QObject>

namespace jobfit {

/// Owns the plan for the wizard and the CLI, and keeps what follows from it up to date.
/// A call that fails leaves everything as it was.
class Planner : public QObject {
    Q_OBJECT

public:
    explicit Planner(QObject* parent = nullptr);

    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] const Recipe& recipe() const { return m_recipe; }
    /// Null for a worksheet alone.
    [[nodiscard]] const Cluster* cluster() const { return m_cluster ? &*m_cluster : nullptr; }
    [[nodiscard]] const Sizing& sizing() const { return m_sizing; }

    /// Its result is a script, and not only a worksheet.
    [[nodiscard]] bool isForScript() const { return m_cluster || m_plan.script.isKept(); }
    /// As edited or opened, and in line with the plan. jobfit's own is empty unless the sizing is ready.
    [[nodiscard]] QString script() const;
    /// What is wrong with the plan, and with its script if that was edited or opened.
    [[nodiscard]] Diagnostics diagnostics() const;
    /// It points into the planner, and holds until the next change.
    [[nodiscard]] CheckContext checkContext() const { return {cluster(), &m_sizing, m_logFolders}; }
    /// One fix for all that takes no decision, if there is any.
    [[nodiscard]] std::optional<Fix> certainFixes() const;
    /// The script as a fix would leave it.
    [[nodiscard]] QString scriptAfter(const Fix& fix) const;
    /// The directives that would ask for one of the sizing's tiers, as a script for Slurm to test. Empty unless it
    /// fits.
    [[nodiscard]] QString probe(qsizetype tier) const;
    /// With its chart.
    [[nodiscard]] QString worksheet() const;

    /// Becomes a copy of `other`, on which a slow change can have been made in another thread.
    void copyFrom(const Planner& other);

    /// Words its diagnostics again, after a change of language.
    void retranslate() { adopt(m_plan); }

    /// Takes a whole plan, finding its cluster and recipe and checking its settings.
    Result<void> setPlan(Plan plan);

    /// Changes anything but the cluster and the workload, which can fail and have their own calls.
    template <class Change>
    void edit(Change change) {
        Plan edited = m_plan;
        change(edited);
        if (edited != m_plan)
            adopt(std::move(edited));
    }
    void apply(const Fix& fix);
    void editScript(const QString& text);
    /// One of the sizing's tiers. Choosing the recommended one lets the plan follow the recommendation again.
    void chooseTier(qsizetype index);

    /// What findCluster takes, or nothing for a worksheet alone.
    Result<void> chooseCluster(const QString& idOrFile);
    /// One that has been read already. The plan names an installed one, and carries any other.
    void useCluster(std::optional<Cluster> cluster, bool isInstalled);
    void carryCluster(const Cluster& cluster) { useCluster(cluster, false); }
    /// A recipe starts from its defaults, or from where it was left.
    Result<void> chooseWorkload(const QString& id);

    /// Refuses evidence that would leave the plan with a failure but no figure.
    Result<void> addEvidence(const QList<Usage>& usages);

    /// A script or a plan, whichever it is.
    Result<void> open(const QString& path);
    Result<void> openPlan(const QString& path);
    Result<void> openExample();
    /// Starts a plan on the same cluster from a script, which is only ever read.
    Result<void> openScript(const QString& path);
    /// The same, from its text and the folder that it is submitted from.
    void openScript(const QString& text, const QString& folder);

    /// Whether learning from the job would start a new plan, as the job ran a script that is not this plan's.
    [[nodiscard]] bool isAnothers(const slurm::PastJob& job) const;
    /// Sizes the job's script, or else this plan, from what the job used, in place of what was typed.
    Result<void> learnFrom(const slurm::PastJob& job);

signals:
    void changed();

private:
    struct Answers {
        Settings settings;
        JobShape shape;
    };

    void adopt(Plan plan);
    [[nodiscard]] Plan withScript(const QString& text) const;
    [[nodiscard]] Plan fixed(const Fix& fix) const;

    Plan m_plan;
    Recipe m_recipe;
    std::optional<Cluster> m_cluster;
    Sizing m_sizing;
    QMap<QString, Answers> m_earlierAnswers;
    QStringList m_logFolders;
};

} // namespace jobfit
