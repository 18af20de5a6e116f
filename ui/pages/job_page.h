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
    /// A row for a script that jobfit writes, shown while `isNeeded` or in use.
    void addOwnRow(Form& form, const QString& label, QWidget* control,
                   const std::function<bool(const Plan&)>& isNeeded = {}, const QString& hint = {});
    QWidget* commandField();
    void addLaunchRows();
    void addFileRows();
    QWidget* moreFold();
    void countList();
    void showPlaces();
    [[nodiscard]] const AccountRule& accountRule() const;

    Form* m_form = nullptr;
    QComboBox* m_account = nullptr;
    QComboBox* m_optionalAccount = nullptr;
    Form* m_moreForm = nullptr;
    QComboBox* m_place = nullptr;
    std::optional<Error> m_listError;
};

} // namespace jobfit::ui
