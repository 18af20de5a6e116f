#pragma once

#include "ui/pages/step_page.h"

namespace jobfit::ui {

class UseBar;

/// Step 4: from peak to request.
class HeadroomPage : public StepPage {
    Q_OBJECT

public:
    explicit HeadroomPage(Planner& planner);

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;

private:
    struct Row {
        QLabel* peak = nullptr;
        QLabel* need = nullptr;
        QLabel* request = nullptr;
        UseBar* use = nullptr;
    };

    QWidget* slider(std::optional<Resource> resource);
    QLayout* table();

    ByResource<Row> m_rows;
};

} // namespace jobfit::ui
