#pragma once

#include "ui/pages/step_page.h"
#include "ui/startup.h"

namespace jobfit::ui {

class ClusterFinder;
class FileActions;
class GpuMemoryForm;
class Memory;
class ResumeOffer;
class TextTable;

/// Step 1: the cluster, or a saved plan to go on from.
class ClusterPage : public StepPage {
    Q_OBJECT

public:
    ClusterPage(Planner& planner, FileActions& files, ClusterFinder& finder, Memory& memory, const Startup& startup);

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;

private:
    QLayout* waysIn();
    QWidget* elsewhereFold();
    void choose(int index);
    void showChoices();
    void showFacts();

    FileActions& m_files;
    ClusterFinder& m_finder;
    Memory& m_memory;
    ResumeOffer* m_resume = nullptr;
    QPushButton* m_recent = nullptr;
    GpuMemoryForm* m_gpuMemory = nullptr;
    QPushButton* m_saveProfile = nullptr;
    Collection<Cluster> m_installed;
    /// The last file or cluster that could not be opened.
    std::optional<Error> m_failure;
    QComboBox* m_choice = nullptr;
    QLabel* m_summary = nullptr;
    QVBoxLayout* m_factsSlot = nullptr;
    QWidget* m_facts = nullptr;
    TextTable* m_tiers = nullptr;
    std::optional<QString> m_shownProfile;
};

} // namespace jobfit::ui
