#pragma once

#include "ui/pages/step_page.h"

namespace jobfit::ui {

/// Step 3: the five peaks.
class PeaksPage : public StepPage {
    Q_OBJECT

public:
    explicit PeaksPage(Planner& planner);

    bool validatePage() override;

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;

private:
    AmountField* peakField(Resource resource, const QString& example);
    QWidget* storageFold();
    QWidget* runFold();

    ByResource<AmountField*> m_fields;
    /// An empty page is an error only once the user has tried to leave it.
    bool m_hasTriedNext = false;
};

} // namespace jobfit::ui
