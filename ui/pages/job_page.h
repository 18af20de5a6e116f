#pragma once

#include "ui/pages/step_page.h"

namespace jobfit::ui {

class Form;

/// Step 6: what the script runs, asking only what this cluster and job need.
class JobPage : public StepPage {
    Q_OBJECT

public:
    explicit JobPage(Planner& planner);

    bool validatePage() override;

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;

private:
    QWidget* modulesField();
    QWidget* moreFold();
    void showPlaces();
    [[nodiscard]] const AccountRule& accountRule() const;

    Form* m_form = nullptr;
    QLineEdit* m_account = nullptr;
    QLineEdit* m_optionalAccount = nullptr;
    Form* m_moreForm = nullptr;
    QComboBox* m_place = nullptr;
    QLineEdit* m_inputs = nullptr;
    QLineEdit* m_results = nullptr;
    QPlainTextEdit* m_command = nullptr;
};

} // namespace jobfit::ui
