#pragma once

#include "core/slurm/forecast.h"
#include "ui/pages/step_page.h"

class QBoxLayout;
class QButtonGroup;

namespace jobfit::ui {

class ClusterFinder;
class TextTable;
class TierChart;

/// Step 5: the need against the cluster's tiers.
class HardwarePage : public StepPage {
    Q_OBJECT

public:
    HardwarePage(Planner& planner, const ClusterFinder& finder);

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* resourceSwitch();
    QWidget* buildsFold();
    void chooseRow(int row);
    void arrangeColumns();
    void showTable();
    QLayout* askRow();
    void askSlurm();
    [[nodiscard]] QStringList forecastCells(qsizetype tier) const;

    const ClusterFinder& m_finder;
    slurm::Forecast m_forecast;
    bool m_isAsking = false;
    QPushButton* m_ask = nullptr;
    QLabel* m_asked = nullptr;
    QButtonGroup* m_resources = nullptr;
    /// Until the user picks a resource, the chart follows the one that decides.
    std::optional<Resource> m_pickedResource;
    Resource m_shownResource = Resource::Ram;
    /// Into the sizing's tiers, one for each row.
    QList<qsizetype> m_shownTiers;
    TierChart* m_chart = nullptr;
    TextTable* m_table = nullptr;
    QBoxLayout* m_columns = nullptr;
    QCheckBox* m_showAll = nullptr;
    QLabel* m_remarks = nullptr;
};

} // namespace jobfit::ui
