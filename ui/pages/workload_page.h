#pragma once

#include "ui/pages/step_page.h"

namespace jobfit::ui {

class EstimateView;
class SettingsForm;

/// Step 2: the recipe, its questions, and the job's shape.
class WorkloadPage : public StepPage {
    Q_OBJECT

public:
    explicit WorkloadPage(Planner& planner);

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;

private:
    QWidget* shapeFold();

    Collection<Recipe> m_recipes;
    QComboBox* m_choice = nullptr;
    QLabel* m_summary = nullptr;
    QVBoxLayout* m_settingsSlot = nullptr;
    SettingsForm* m_settings = nullptr;
    EstimateView* m_estimate = nullptr;
};

} // namespace jobfit::ui
