#pragma once

#include "core/planner/planner.h"
#include "ui/pages/bindings.h"

#include <QWizardPage>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace jobfit::ui {

class DiagnosticList;
class SummaryStrip;

/// What every step shares: a heading, contents that scroll, its problems, and the request so far.
/// A page is built when it is first shown, and follows the planner only while it is showing.
class StepPage : public QWizardPage {
    Q_OBJECT

public:
    bool validatePage() override;
    void setVisible(bool isShown) override;
    /// As they are laid out.
    [[nodiscard]] QWidgetList controls() const;

protected:
    StepPage(Planner& planner, QString title, QString introduction);

    /// Fills the page, placing `diagnosticList()` somewhere. Gives the widget that takes the first focus.
    virtual QWidget* build(QVBoxLayout& body) = 0;
    virtual void refresh() {}
    virtual void applyFix(const Fix& fix) { m_planner.apply(fix); }
    [[nodiscard]] virtual Diagnostics diagnostics() const = 0;

    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    [[nodiscard]] Planner& planner() const { return m_planner; }
    [[nodiscard]] Bindings& bindings() { return m_bindings; }
    [[nodiscard]] DiagnosticList* diagnosticList() const { return m_diagnostics; }
    [[nodiscard]] Diagnostics diagnosticsOf(std::initializer_list<Field> fields) const;
    void setHeading(const QString& title, const QString& introduction);
    void follow();
    void revealDiagnostics();
    void scrollTo(QWidget& widget);
    /// Unfolds it, scrolls to it and gives it the focus.
    void reveal(QWidget& control);
    /// After controls are added: the wheel scrolls past them.
    void adoptControls();

private:
    void buildFrame();
    void showPlan();
    void showProblemCount();

    Planner& m_planner;
    Bindings m_bindings;
    QString m_title;
    QString m_introduction;
    QLabel* m_titleLabel = nullptr;
    QLabel* m_introductionLabel = nullptr;
    QScrollArea* m_scroll = nullptr;
    DiagnosticList* m_diagnostics = nullptr;
    SummaryStrip* m_strip = nullptr;
    QPushButton* m_problemCount = nullptr;
    QWidget* m_firstFocus = nullptr;
};

} // namespace jobfit::ui
